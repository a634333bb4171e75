package org.partitionlab.course.internal.judge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Partition;

/** One thing that became different. Each is harm, unless {@link Excuses} has an excuse for it. */
public sealed interface Change {
    /** A broker that is new, or was stopped. */
    record BrokerStarted(int broker) implements Change {}

    record BrokerStopped(int broker) implements Change {}

    /** It is also a {@link BrokerStopped}. */
    record BrokerCrashed(int broker) implements Change {}

    record BrokerUnregistered(int broker) implements Change {}

    record ControllerStarted(int controller) implements Change {}

    record ControllerStopped(int controller, boolean endsTheQuorum) implements Change {}

    /** It is also a {@link ControllerStopped}. */
    record ControllerCrashed(int controller) implements Change {}

    record ControllerFormatted(int controller) implements Change {}

    /** Of a controller whose present disk was a voter. */
    record VoterRemoved(int controller) implements Change {}

    /** The lower id comes first. */
    record LinkRepaired(int one, int other) implements Change {}

    record TopicCreated(String topic) implements Change {}

    record TopicDeleted(String topic) implements Change {}

    record TopicGrown(String topic, int had, int has) implements Change {}

    /** Also if only their order changed. */
    record Reassigned(Partition was, Partition now) implements Change {}

    record LeaderChanged(Partition was, Partition now, boolean unclean) implements Change {}

    record DiskChanged(Replica replica) implements Change {}

    /** A value is null where nothing is set. */
    record SettingChanged(
            Setting setting, @Nullable String was, @Nullable String now) implements Change {}

    /** It names offsets, since their difference is no count of records: a transaction's marker takes one too. */
    record RecordsWritten(TopicPartition partition, long end, long laterEnd) implements Change {}

    record RecordsDeleted(TopicPartition partition, long start, long laterStart) implements Change {}

    record OffsetMoved(String group, TopicPartition partition, OptionalLong was, OptionalLong now) implements Change {}

    record ApplicationsStopped() implements Change {}

    record ApplicationsStarted() implements Change {}

    /** All in which two states differ, but for the ISRs: only Kafka changes those. */
    static List<Change> between(State before, State after) {
        List<Change> changes = new ArrayList<>();
        for (int id : keysOf(before.brokers(), after.brokers())) {
            if (!after.brokers().containsKey(id)) {
                changes.add(new BrokerUnregistered(id));
            } else if (before.isLive(id) != after.isLive(id)) {
                changes.add(after.isLive(id) ? new BrokerStarted(id) : new BrokerStopped(id));
            }
        }
        boolean samePartitions = before.partitions().equals(after.partitions());
        for (String topic : keysOf(before.topics(), after.topics())) {
            if (after.hasSame(topic, before)) {
                if (!samePartitions) {
                    ofPartitions(topic, before, after, changes);
                }
                continue;
            }
            if (before.topics().containsKey(topic)) {
                changes.add(new TopicDeleted(topic));
            }
            if (after.topics().containsKey(topic)) {
                changes.add(new TopicCreated(topic));
            }
        }
        after.disks().forEach((replica, disk) -> {
            if (!before.disks().getOrDefault(replica, disk).equals(disk)
                    && after.hasSame(replica.partition().topic(), before)) {
                changes.add(new DiskChanged(replica));
            }
        });
        for (Setting setting : keysOf(before.settings(), after.settings())) {
            String was = before.settings().get(setting);
            String now = after.settings().get(setting);
            // A topic's settings come and go with it.
            if (!Objects.equals(was, now)
                    && (setting.kind() != Setting.Kind.TOPIC || after.hasSame(setting.owner(), before))) {
                changes.add(new SettingChanged(setting, was, now));
            }
        }
        return changes;
    }

    private static void ofPartitions(String topic, State before, State after, List<Change> changes) {
        List<Partition> had = before.partitionsOf(topic);
        int has = after.partitionsOf(topic).size();
        if (has != had.size()) {
            changes.add(new TopicGrown(topic, had.size(), has));
        }
        for (Partition was : had) {
            Partition now = requireNonNull(after.partitions().get(State.nameOf(was)));
            if (!now.replicas().equals(was.replicas()) || !now.target().equals(was.target())) {
                changes.add(new Reassigned(was, now));
            }
            if (now.leader() != was.leader()) {
                changes.add(new LeaderChanged(was, now, after.electedUncleanly().contains(State.nameOf(was))));
            }
        }
    }

    private static <K extends Comparable<K>> Set<K> keysOf(Map<K, ?> one, Map<K, ?> other) {
        Set<K> all = new TreeSet<>(one.keySet());
        all.addAll(other.keySet());
        return all;
    }
}
