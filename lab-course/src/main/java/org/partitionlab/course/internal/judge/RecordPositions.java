package org.partitionlab.course.internal.judge;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.course.internal.judge.Permits.Aspect;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.KafkaReply;

/**
 * Where each partition's records begin and end, which the history does not hold. A record
 * cannot be changed in place, so a partition that begins and ends where it did has the same records.
 */
final class RecordPositions {
    private static final Comparator<TopicPartition> ORDER =
            Comparator.comparing(TopicPartition::topic).thenComparingInt(TopicPartition::partition);

    private final ClusterMoment moment;
    private final SortedMap<TopicPartition, Long> starts;
    private final SortedMap<TopicPartition, Long> ends;

    RecordPositions(Admin admin, ClusterMoment moment) {
        this.moment = moment;
        List<TopicPartition> online = moment.layout().partitions().stream()
                .filter(partition -> partition.leader() != Partition.NO_LEADER
                        && !TopicDamage.KAFKAS_OWN.contains(partition.topic()))
                .map(partition -> new TopicPartition(partition.topic(), partition.number()))
                .toList();
        starts = offsets(admin, online, OffsetSpec.earliest());
        ends = offsets(admin, online, OffsetSpec.latest());
    }

    /** The first difference to a later state that the task does not allow. */
    Optional<String> damageUntil(RecordPositions later, Permits allowed) {
        for (TopicPartition partition : starts.keySet()) {
            String topic = partition.topic();
            if (!later.starts.containsKey(partition) || !moment.topicId(topic).equals(later.moment.topicId(topic))) {
                continue;
            }
            long start = requireNonNull(starts.get(partition));
            long laterStart = requireNonNull(later.starts.get(partition));
            if (laterStart > start && !allowed.allows(Aspect.OLD_RECORDS, topic)) {
                return Optional.of("Your answer deleted the oldest records of " + partition
                        + ": its first offset went from " + start + " to " + laterStart
                        + ". The task does not ask for that.");
            }
            long end = requireNonNull(ends.get(partition));
            long laterEnd = requireNonNull(later.ends.get(partition));
            if (laterEnd > end && !allowed.allows(Aspect.NEW_RECORDS, topic)) {
                return Optional.of(written(partition, end, laterEnd));
            }
        }
        // A new partition is the answer's own, but the records in it are the topic's.
        for (Map.Entry<TopicPartition, Long> end : later.ends.entrySet()) {
            String topic = end.getKey().topic();
            if (end.getValue() > 0
                    && !ends.containsKey(end.getKey())
                    && moment.layout().find(topic, end.getKey().partition()).isEmpty()
                    && moment.topicId(topic).equals(later.moment.topicId(topic))
                    && !allowed.allows(Aspect.NEW_RECORDS, topic)) {
                return Optional.of(written(end.getKey(), 0, end.getValue()));
            }
        }
        return Optional.empty();
    }

    /** It names offsets, since their difference is no count of records: a transaction's marker takes one too. */
    private static String written(TopicPartition partition, long end, long laterEnd) {
        return "Your answer wrote to " + partition + ": its end offset went from " + end + " to " + laterEnd
                + ". The task does not ask for that, and a consumer would act on each new record.";
    }

    private static SortedMap<TopicPartition, Long> offsets(
            Admin admin, List<TopicPartition> partitions, OffsetSpec which) {
        SortedMap<TopicPartition, Long> offsets = new TreeMap<>(ORDER);
        if (!partitions.isEmpty()) {
            var specs = partitions.stream().collect(Collectors.toMap(partition -> partition, partition -> which));
            KafkaReply.get(admin.listOffsets(specs).all())
                    .forEach((partition, found) -> offsets.put(partition, found.offset()));
        }
        return offsets;
    }
}
