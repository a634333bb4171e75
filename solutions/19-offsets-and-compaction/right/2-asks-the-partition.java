package org.partitionlab.exercises.compaction;

import java.util.List;
import org.apache.kafka.clients.admin.ProducerState;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Message;

// Route: Asks the partition for its producers, and not the coordinator for its transactions.
final class Answers {
    static String whyLag(Lab lab, String group) throws Exception {
        var offsets = lab.admin()
                .listConsumerGroupOffsets(group)
                .partitionsToOffsetAndMetadata()
                .get();
        TopicPartition partition = offsets.keySet().iterator().next();
        for (ProducerState producer : lab.admin()
                .describeProducers(List.of(partition))
                .partitionResult(partition)
                .get()
                .activeProducers()) {
            if (producer.currentTransactionStartOffset().isPresent()) {
                return lab.admin().listTransactions().all().get().stream()
                        .filter(one -> one.producerId() == producer.producerId())
                        .findFirst()
                        .orElseThrow()
                        .transactionalId();
            }
        }
        List<Message> records = lab.consume(partition.topic());
        return records.get(records.size() - 1).offset() < offsets.get(partition).offset() ? "marker" : "unread";
    }
}
