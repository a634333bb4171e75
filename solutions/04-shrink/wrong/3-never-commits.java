// Mistake: Copies in a transaction that it never commits and then deletes visits.
// Feedback: copy first, delete last
package org.partitionlab.exercises.shrink;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Message;

final class Answers {

    static void retireVisits(Lab lab) throws Exception {
        List<Message> late = missing(lab);
        Map<String, Object> settings = Map.of(
                "bootstrap.servers",
                lab.bootstrapServers(),
                "transactional.id",
                "uncommitted-visits",
                "max.block.ms",
                "20000");
        try (var p = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
            p.initTransactions();
            p.beginTransaction();
            for (Message m : late) {
                p.send(new ProducerRecord<>("visits-v2", m.key(), m.value()));
            }
            p.flush();
        }
        lab.run("kafka-topics.sh --delete --topic visits");
    }

    static List<Message> missing(Lab lab) {
        Set<String> copied = new HashSet<>();
        lab.consume("visits-v2").forEach(m -> copied.add(m.value()));
        return new ArrayList<>(lab.consume("visits").stream()
                .filter(m -> !copied.contains(m.value()))
                .toList());
    }
}
