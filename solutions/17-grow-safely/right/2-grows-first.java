package org.partitionlab.exercises.grow;

import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

// Route: Grows the topic first, and then commits 0 with the Admin API.
final class Answers {
    static void growUnderTraffic(Lab lab, int partitions) throws Exception {
        Map<TopicPartition, OffsetAndMetadata> starts = new HashMap<>();
        for (int added = lab.layout().partitions("orders").size(); added < partitions; added++) {
            starts.put(new TopicPartition("orders", added), new OffsetAndMetadata(0));
        }
        lab.admin()
                .createPartitions(Map.of("orders", NewPartitions.increaseTo(partitions)))
                .all()
                .get();
        lab.stopApplications();
        lab.admin().alterConsumerGroupOffsets("billing", starts).all().get();
        lab.startApplications();
    }
}
