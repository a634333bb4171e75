// Mistake: Resets the group to the end before deleting, and then puts its offset back.
// Feedback: your answer gave it offset
package org.partitionlab.exercises.careful;

import java.util.Map;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

final class Answers {

    static void trimEvents(Lab lab) throws Exception {
        long at = committed(lab);
        lab.run("kafka-consumer-groups.sh --group archiver --topic events --reset-offsets --to-latest --execute");
        lab.admin()
                .deleteRecords(Map.of(new TopicPartition("events", 0), RecordsToDelete.beforeOffset(at)))
                .all()
                .get();
        lab.run("kafka-consumer-groups.sh --group archiver --topic events --reset-offsets --to-offset " + at
                + " --execute");
    }

    static long committed(Lab lab) throws Exception {
        return lab.admin()
                .listConsumerGroupOffsets("archiver")
                .partitionsToOffsetAndMetadata()
                .get()
                .get(new TopicPartition("events", 0))
                .offset();
    }
}
