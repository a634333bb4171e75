package org.partitionlab.exercises.grow;

import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Message;

// Route: Commits the offsets with the Admin API, and writes the file anew as Notepad would.
final class Answers {
    static void prepareMailer(Lab lab) throws Exception {
        Map<TopicPartition, OffsetAndMetadata> ends = new HashMap<>();
        for (Message record : lab.consume("orders")) {
            ends.put(new TopicPartition("orders", record.partition()), new OffsetAndMetadata(record.offset() + 1));
        }
        lab.admin().alterConsumerGroupOffsets("mailer", ends).all().get();
        lab.writeFile("consumer.properties", "\uFEFFgroup.id=mailer\r\nauto.offset.reset = earliest \r\n");
    }
}
