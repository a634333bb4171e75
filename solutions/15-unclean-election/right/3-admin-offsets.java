package org.partitionlab.exercises.unclean;

import java.util.Map;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
// Route: Sets the offset with the Admin API.
import org.partitionlab.course.Lab;

final class Answers {
    static void rescueBilling(Lab lab) throws Exception {
        long first = lab.consume("orders").stream()
                .filter(record -> record.value().startsWith("new"))
                .findFirst()
                .orElseThrow()
                .offset();
        lab.admin()
                .alterConsumerGroupOffsets(
                        "billing", Map.of(new TopicPartition("orders", 0), new OffsetAndMetadata(first)))
                .all()
                .get();
    }
}
