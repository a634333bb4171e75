// Route: Deletes the records before the group's offset.
package org.partitionlab.exercises.careful;

import java.util.Map;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

final class Answers {

    static void trimEvents(Lab lab) throws Exception {
        var events = new TopicPartition("events", 0);
        var committed = lab.admin()
                .listConsumerGroupOffsets("archiver")
                .partitionsToOffsetAndMetadata()
                .get();
        lab.admin()
                .deleteRecords(Map.of(
                        events,
                        RecordsToDelete.beforeOffset(committed.get(events).offset())));
    }
}
