package org.partitionlab.exercises.compaction;

import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.partitionlab.course.Lab;

// Route: Writes a tombstone to each partition, with no look at the topic.
final class Answers {
    static void eraseCustomer(Lab lab, String customer) throws Exception {
        Map<String, Object> settings = Map.of("bootstrap.servers", lab.bootstrapServers());
        try (var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
            for (var partition : producer.partitionsFor("profiles")) {
                producer.send(new ProducerRecord<>("profiles", partition.partition(), customer, null))
                        .get();
            }
        }
    }
}
