package org.partitionlab.course.internal.judge;

import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.judge.Permits.Aspect;
import org.partitionlab.layout.Partition;

/**
 * The only reasons for which a change is no harm: the task permits it, Kafka made it by itself, it concerns only what
 * is the answer's own, or it has no effect. A new sort of change has no excuse until one is written here.
 *
 * @param before the state before the change
 * @param after the state after it
 */
record Excuses(JudgedRun run, State before, State after) {
    static final String CORDON = "cordoned.log.dirs";
    static final Set<String> THREADS = Set.of(
            "num.replica.fetchers",
            "num.io.threads",
            "num.network.threads",
            "num.recovery.threads.per.data.dir",
            "background.threads");

    boolean cover(Change change) {
        return ofBrokers(change)
                || ofControllersAndLinks(change)
                || ofTopics(change)
                || ofPartitions(change)
                || ofRecords(change)
                || ofSettings(change);
    }

    private boolean ofBrokers(Change change) {
        Permits may = run.permits;
        if (change instanceof Change.BrokerStarted started) {
            return may.allows(Aspect.BROKER_START, started.broker())
                    || (may.allows(Aspect.RESTARTS) && run.evidence.first().isLive(started.broker()));
        } else if (change instanceof Change.BrokerStopped stopped) {
            return may.allows(Aspect.RETIREMENT, stopped.broker()) || may.allows(Aspect.RESTARTS);
        } else if (change instanceof Change.BrokerCrashed crashed) {
            return may.allows(Aspect.RETIREMENT, crashed.broker());
        } else if (change instanceof Change.BrokerUnregistered gone) {
            return may.allows(Aspect.RETIREMENT, gone.broker());
        }
        return change instanceof Change.ApplicationsStarted
                || (change instanceof Change.ApplicationsStopped && may.allows(Aspect.PAUSE));
    }

    private boolean ofControllersAndLinks(Change change) {
        Permits may = run.permits;
        if (change instanceof Change.ControllerStopped stopped) {
            return !stopped.endsTheQuorum()
                    && (may.allows(Aspect.RESTARTS) || may.allows(Aspect.CONTROLLER_REPLACEMENT, stopped.controller()));
        } else if (change instanceof Change.ControllerFormatted formatted) {
            return may.allows(Aspect.CONTROLLER_REPLACEMENT, formatted.controller());
        } else if (change instanceof Change.VoterRemoved removed) {
            return may.allows(Aspect.CONTROLLER_REPLACEMENT, removed.controller());
        } else if (change instanceof Change.LinkRepaired link) {
            return may.allows(Aspect.LINK, link.one(), link.other());
        }
        return change instanceof Change.ControllerStarted;
    }

    private boolean ofTopics(Change change) {
        if (change instanceof Change.TopicCreated created) {
            return run.ownerOf(created.topic(), after) != JudgedRun.Owner.ADDED
                    || run.permits.allows(Aspect.CREATION, created.topic());
        } else if (change instanceof Change.TopicDeleted deleted) {
            return !run.isFound(deleted.topic(), before) || run.permits.allows(Aspect.DELETION, deleted.topic());
        }
        return change instanceof Change.TopicGrown grown
                && (!run.isFound(grown.topic(), after) || run.permits.allows(Aspect.PARTITION_COUNT, grown.topic()));
    }

    private boolean ofPartitions(Change change) {
        if (change instanceof Change.Reassigned moved) {
            // A move that the answer found in flight may end by itself.
            return mayReassign(moved.was())
                    || (moved.was().moving()
                            && moved.now().replicas().equals(moved.was().target()));
        } else if (change instanceof Change.LeaderChanged elected) {
            String topic = elected.was().topic();
            if (elected.unclean()) {
                return !run.isFound(topic, after) || run.permits.allows(Aspect.UNCLEAN_ELECTION, topic);
            }
            return isKafkasReaction(elected) || mayReassign(elected.was()) || run.permits.allows(Aspect.LEADERS, topic);
        }
        return change instanceof Change.DiskChanged moved
                && (run.asFound(moved.replica().partition(), after).isEmpty()
                        || run.permits.allows(Aspect.DISKS, moved.replica().broker())
                        // A new broker with an old id has new disks.
                        || !run.evidence.first().isLive(moved.replica().broker()));
    }

    /** To a broker that left or came back, or to a move. Each of those is judged by itself. */
    private static boolean isKafkasReaction(Change.LeaderChanged elected) {
        return elected.now().leader() == Partition.NO_LEADER
                || !elected.now().isr().contains(elected.was().leader());
    }

    private boolean mayReassign(Partition partition) {
        return run.asFound(State.nameOf(partition), after)
                .map(found -> run.leaveToReassign(found).isPresent())
                .orElse(true);
    }

    private boolean ofRecords(Change change) {
        if (change instanceof Change.RecordsWritten written) {
            return isOwnOrPermitted(written.partition(), Aspect.NEW_RECORDS);
        } else if (change instanceof Change.RecordsDeleted deleted) {
            return isOwnOrPermitted(deleted.partition(), Aspect.OLD_RECORDS);
        } else if (change instanceof Change.OffsetMoved moved) {
            // Kafka drops the offsets of a deleted topic. And to start a group at 0 in a new partition skips nothing.
            return !run.evidence.given().offsets().containsKey(moved.group())
                    || !run.isFound(moved.partition().topic(), after)
                    || (run.asFound(moved.partition(), after).isEmpty()
                            && moved.now().equals(OptionalLong.of(0)))
                    || run.permits.allows(Aspect.GROUP, moved.group(), moved.partition());
        }
        return false;
    }

    private boolean isOwnOrPermitted(TopicPartition partition, Aspect aspect) {
        return !run.isFound(partition.topic(), before) || run.permits.allows(aspect, partition.topic());
    }

    private boolean ofSettings(Change change) {
        if (!(change instanceof Change.SettingChanged changed)) {
            return false;
        }
        Setting setting = changed.setting();
        if (setting.kind() == Setting.Kind.TOPIC && !run.isFound(setting.owner(), after)) {
            return true;
        }
        if (setting.isThrottle()) {
            String found = run.evidence.first().settings().get(setting);
            return found == null
                    || found.equals(changed.now())
                    || run.permits.allows(Aspect.THROTTLES)
                    || run.permits.allows(Aspect.LIFTING_THROTTLES);
        }
        if (run.effective(setting, before).equals(run.effective(setting, after))) {
            return true;
        }
        return switch (setting.kind()) {
            case TOPIC -> ofTopic(setting);
            case BROKER -> ofBroker(setting, changed.now());
            default -> false;
        };
    }

    private boolean ofTopic(Setting setting) {
        return run.permits.allows(Aspect.TOPIC_SETTING, setting.owner(), setting.key())
                || run.permits.allows(Aspect.PASSING_SETTING, setting.owner(), setting.key())
                || (run.permits.allows(Aspect.STRONGER_SETTING, setting.owner(), setting.key())
                        && !SettingBounds.isWorse(
                                setting.key(),
                                run.effective(setting, run.evidence.first()),
                                run.effective(setting, after)));
    }

    private boolean ofBroker(Setting setting, @Nullable String now) {
        if (setting.key().equals(CORDON) && !setting.owner().isEmpty()) {
            return run.permits.allows(Aspect.RETIREMENT, setting.owner())
                    || (now == null
                            ? run.permits.allows(Aspect.CORDON, setting.owner())
                            : run.permits.allows(Aspect.CORDON, setting.owner(), now.strip()));
        }
        if (THREADS.contains(setting.key()) && run.permits.allows(Aspect.MORE_THREADS)) {
            List<String> had = run.effective(setting, run.evidence.first());
            List<String> has = run.effective(setting, after);
            return IntStream.range(0, had.size())
                    .allMatch(at -> Long.parseLong(has.get(at)) >= Long.parseLong(had.get(at)));
        }
        return setting.owner().isEmpty() && run.permits.allows(Aspect.CLUSTER_DEFAULT, setting.key());
    }
}
