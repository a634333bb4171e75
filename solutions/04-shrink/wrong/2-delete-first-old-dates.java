// Mistake: Deletes clicks before it writes the copies, which carry the time at which they were read.
// Feedback: copy first, delete last
package org.partitionlab.exercises.shrink;

import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Message;

final class Answers {

    static void migrateClicks(Lab lab) throws Exception {
        long readAt = System.currentTimeMillis();
        List<Message> all = lab.consume("clicks");
        lab.run("kafka-topics.sh --create --topic clicks-v2 --partitions 2 --config message.timestamp.type=CreateTime");
        lab.run("kafka-topics.sh --delete --topic clicks");
        try (var p = producer(lab)) {
            for (Message m : all) {
                p.send(new ProducerRecord<>("clicks-v2", null, readAt, m.key(), m.value()));
            }
        }
    }

    static KafkaProducer<String, String> producer(Lab lab) {
        return new KafkaProducer<>(
                Map.<String, Object>of("bootstrap.servers", lab.bootstrapServers()),
                new StringSerializer(),
                new StringSerializer());
    }
}
