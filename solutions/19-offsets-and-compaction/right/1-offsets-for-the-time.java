package org.partitionlab.exercises.compaction;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

// Route: Looks the offsets up, and commits them with the Admin API.
final class Answers {
    static void replayOrders(Lab lab, String since) throws Exception {
        Map<TopicPartition, OffsetSpec> asked = new HashMap<>();
        for (int number = 0; number < lab.layout().partitions("orders").size(); number++) {
            asked.put(
                    new TopicPartition("orders", number),
                    OffsetSpec.forTimestamp(Instant.parse(since).toEpochMilli()));
        }
        Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
        lab.admin()
                .listOffsets(asked)
                .all()
                .get()
                .forEach((partition, found) -> offsets.put(partition, new OffsetAndMetadata(found.offset())));
        lab.stopApplications();
        lab.admin().alterConsumerGroupOffsets("billing", offsets).all().get();
        lab.startApplications();
    }
}
