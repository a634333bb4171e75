package org.partitionlab.rehearsal.internal.program;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.support.internal.KafkaReply;

/**
 * The open transactions in the topic that a program writes to. Each hides all that follows it in its partition, also
 * what another instance has committed there. One that a killed instance has left stays open until its timeout.
 */
record OpenTransactions(Admin admin, String topic) {

    static final String TIMER = "An open transaction hides all records behind it. If its producer is gone, Kafka aborts"
            + " it after transaction.timeout.ms, by default 60 s. To make that quicker, lower that setting.";

    /** Whether any producer uses transactions at all. */
    boolean areUsed() {
        return !KafkaReply.get(admin.listTransactions().all()).isEmpty();
    }

    /** At each call, the supplier names the partitions that still hide some of what the topic holds now. */
    Supplier<List<String>> hidingWhatIsWritten() {
        List<TopicPartition> partitions =
                KafkaReply.get(admin.describeTopics(List.of(topic)).allTopicNames()).values().stream()
                        .flatMap(described -> described.partitions().stream())
                        .map(one -> new TopicPartition(topic, one.partition()))
                        .toList();
        Map<TopicPartition, Long> written = ends(partitions, IsolationLevel.READ_UNCOMMITTED);
        return () -> {
            Map<TopicPartition, Long> readable = ends(partitions, IsolationLevel.READ_COMMITTED);
            return partitions.stream()
                    .filter(partition -> readable.getOrDefault(partition, 0L) < written.getOrDefault(partition, 0L))
                    .map(TopicPartition::toString)
                    .toList();
        };
    }

    private Map<TopicPartition, Long> ends(List<TopicPartition> partitions, IsolationLevel level) {
        Map<TopicPartition, OffsetSpec> latest =
                partitions.stream().collect(Collectors.toMap(partition -> partition, partition -> OffsetSpec.latest()));
        return KafkaReply.get(
                        admin.listOffsets(latest, new ListOffsetsOptions(level)).all())
                .entrySet()
                .stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, end -> end.getValue().offset()));
    }
}
