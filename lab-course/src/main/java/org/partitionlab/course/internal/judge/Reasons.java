package org.partitionlab.course.internal.judge;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.OptionalLong;
import org.partitionlab.cluster.internal.compat.EffectiveSettings;
import org.partitionlab.course.internal.judge.Permits.Aspect;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.Secrets;

/** Tells the student of a change that has no excuse. */
public final class Reasons {
    static final String NOT_ASKED = " The task does not ask for that.";

    private Reasons() {}

    static String of(Change change, JudgedRun run, State before, State after) {
        if (change instanceof Change.BrokerStarted started) {
            return "Your answer started broker " + started.broker() + "." + NOT_ASKED;
        } else if (change instanceof Change.BrokerStopped stopped) {
            return departure("stopped", stopped.broker());
        } else if (change instanceof Change.BrokerCrashed crashed) {
            return "Your answer crashed broker " + crashed.broker()
                    + ". Its clients then fail until the controller notices,"
                    + " and it must check its logs when it starts. Stop a broker cleanly.";
        } else if (change instanceof Change.BrokerUnregistered gone) {
            return departure("unregistered", gone.broker());
        } else if (change instanceof Change.TopicCreated created) {
            return "Your answer left a new topic, " + created.topic() + ", which the task does not ask for."
                    + " Kafka also creates a topic when a client uses a name that does not exist.";
        } else if (change instanceof Change.TopicDeleted deleted) {
            return run.evidence.last().topics().containsKey(deleted.topic())
                    ? recreated(deleted.topic())
                    : deleted.topic() + " was deleted, and its records with it.";
        } else if (change instanceof Change.TopicGrown grown) {
            return grown.topic() + " had " + grown.had() + " partitions, and your answer gave it " + grown.has()
                    + ". The task does not ask for that, and Kafka cannot remove a partition.";
        } else if (change instanceof Change.Reassigned moved) {
            return of(moved, run.permits);
        } else if (change instanceof Change.LeaderChanged elected) {
            return of(elected);
        } else if (change instanceof Change.DiskChanged moved) {
            return "Your answer moved " + moved.replica().partition() + " to another disk of broker "
                    + moved.replica().broker() + "." + NOT_ASKED;
        } else if (change instanceof Change.SettingChanged changed) {
            return of(changed, run, before, after);
        } else if (change instanceof Change.RecordsWritten written) {
            return "Your answer wrote to " + written.partition() + ": its end offset went from " + written.end()
                    + " to " + written.laterEnd()
                    + ". The task does not ask for that, and a consumer would act on each new record.";
        } else if (change instanceof Change.RecordsDeleted deleted) {
            return "Your answer deleted the oldest records of " + deleted.partition() + ": its first offset went from "
                    + deleted.start() + " to " + deleted.laterStart() + "." + NOT_ASKED;
        } else if (change instanceof Change.OffsetMoved moved) {
            return "The group " + moved.group() + " had " + place(moved.was()) + " in " + moved.partition()
                    + ", and your answer gave it " + place(moved.now()) + ". It would skip records, or read them twice."
                    + " A consumer that you start with --group also commits for that group.";
        } else if (change instanceof Change.ApplicationsStopped) {
            return "Your answer stopped the applications." + NOT_ASKED;
        }
        return ofControllersAndLinks(change);
    }

    private static String ofControllersAndLinks(Change change) {
        if (change instanceof Change.ControllerStopped stopped) {
            return "Your answer stopped controller " + stopped.controller()
                    + (stopped.endsTheQuorum()
                            ? ", and so left the quorum with no majority. Meanwhile, a broker that fails is"
                                    + " not replaced as a leader."
                            : "." + NOT_ASKED);
        } else if (change instanceof Change.ControllerCrashed crashed) {
            return "Your answer crashed controller " + crashed.controller()
                    + ". Stop a controller cleanly, so that it can hand over first.";
        } else if (change instanceof Change.ControllerFormatted formatted) {
            return "Your answer formatted the disk of controller " + formatted.controller()
                    + ". That erased a copy of the cluster's metadata, and it may have been the newest one.";
        } else if (change instanceof Change.VoterRemoved removed) {
            return "Your answer removed controller " + removed.controller() + " from the voters." + NOT_ASKED;
        } else if (change instanceof Change.LinkRepaired link) {
            return "Your answer had the link between " + link.one() + " and " + link.other()
                    + " repaired, and that link had no fault.";
        }
        throw new IllegalArgumentException("There are no words for " + change + ".");
    }

    public static String recreated(String topic) {
        return topic
                + " was deleted and created again: it has a new topic id. That destroys its records and their offsets.";
    }

    private static String departure(String verb, int broker) {
        return "Your answer " + verb + " broker " + broker + ", which this task does not allow."
                + " While a broker is away, each partition on it has one replica less, or is offline.";
    }

    private static String of(Change.Reassigned moved, Permits may) {
        Partition was = moved.was();
        if (was.moving()) {
            return was.name() + " was moving to " + was.target() + ", and your answer stopped that move." + NOT_ASKED;
        }
        Partition now = moved.now();
        String did = was.name() + " had the replicas " + was.replicas() + ", and your answer reassigned it to "
                + (now.target().equals(was.replicas()) ? now.replicas() : now.target()) + ". ";
        List<Permits.Permit> movable = may.of(Aspect.REPLICAS, was.topic()).toList();
        if (movable.size() == 1) {
            return did + "Only partition " + movable.get(0).detail()
                    + " was to change; partitions are numbered from 0.";
        }
        return did
                + (may.allows(Aspect.REPLICAS) || may.allows(Aspect.REPLICAS_ON_BROKER)
                        ? "That partition did not need to change, not even in its order."
                        : "This task is to be solved without moving anything.");
    }

    private static String of(Change.LeaderChanged elected) {
        String name = elected.was().name();
        int leader = elected.now().leader();
        return elected.unclean()
                ? "An unclean election made broker " + leader + " the leader of " + name
                        + ", though it was not in sync. The records that it lacked are lost."
                : "Broker " + elected.was().leader() + " led " + name + ", and your answer made broker " + leader
                        + " its leader." + NOT_ASKED;
    }

    private static String of(Change.SettingChanged changed, JudgedRun run, State before, State after) {
        Setting setting = changed.setting();
        String verb = changed.now() == null ? "removed" : changed.was() == null ? "added" : "changed";
        return switch (setting.kind()) {
            case ACL -> "Your answer " + verb + " the ACL " + setting.key() + "." + NOT_ASKED;
            case CREDENTIAL -> "Your answer " + verb + " the credential " + setting.key() + "." + NOT_ASKED;
            case FEATURE -> "Your answer changed the level of the feature " + setting.key() + "." + NOT_ASKED;
            case QUOTA -> did(changed) + " A quota slows down clients, and not copies between brokers." + NOT_ASKED;
            case TOPIC, BROKER, OTHER -> {
                String key = EffectiveSettings.topicKeyOf(setting.key()).orElse(setting.key());
                boolean worse = setting.kind() != Setting.Kind.OTHER
                        && SettingBounds.isWorse(key, run.effective(setting, before), run.effective(setting, after));
                yield did(changed) + (worse ? " " + effectOf(key) : "") + NOT_ASKED;
            }
        };
    }

    private static String did(Change.SettingChanged changed) {
        Setting setting = changed.setting();
        return changed.now() == null
                ? "Your answer removed " + shown(setting.key(), requireNonNull(changed.was())) + " from "
                        + setting.place() + "."
                : set(setting.key(), changed.now(), setting.place());
    }

    static String set(String key, String value, String place) {
        return "Your answer set " + shown(key, value) + " on " + place + ".";
    }

    static String shown(String key, String value) {
        return Secrets.isSecret(key, value) ? key : key + "=" + value;
    }

    /** What follows from a worse value of a topic's key. */
    static String effectOf(String key) {
        return switch (key) {
            case "retention.ms", "retention.bytes" ->
                "Kafka then deletes records before a consumer may have read them.";
            case "cleanup.policy" ->
                "With compact, Kafka keeps only each key's last record; with delete, it drops old ones.";
            case "unclean.leader.election.enable" -> "A replica that lacks records may then become the leader.";
            case "min.insync.replicas" -> "Kafka then acknowledges records that fewer replicas have.";
            default -> "Kafka then refuses records that it took before.";
        };
    }

    private static String place(OptionalLong offset) {
        return offset.isEmpty() ? "no offset" : "offset " + offset.getAsLong();
    }
}
