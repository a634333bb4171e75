package org.partitionlab.exercises.compaction;

import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringSerializer;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Message;

/** One way to solve 19-offsets-and-compaction. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /**
     * Task 1: have the running group "billing" handle the records of "orders" from this time on again, and no others.
     */
    static void replayOrders(Lab lab, String since) throws Exception {
        lab.stopApplications();
        lab.run("kafka-consumer-groups.sh --reset-offsets --group billing --topic orders --execute --to-datetime "
                + since);
        lab.startApplications();
    }

    /**
     * Task 2: Return why this group has a lag: "unread", "marker", or the transactional id of the open transaction that
     * holds it up.
     */
    static String whyLag(Lab lab, String group) throws Exception {
        var offsets = lab.admin()
                .listConsumerGroupOffsets(group)
                .partitionsToOffsetAndMetadata()
                .get();
        var only = offsets.entrySet().iterator().next();
        TopicPartition partition = only.getKey();
        for (var transaction : lab.admin().listTransactions().all().get()) {
            String id = transaction.transactionalId();
            var described = lab.admin()
                    .describeTransactions(List.of(id))
                    .description(id)
                    .get();
            if (described.state().name().equals("ONGOING")
                    && described.topicPartitions().contains(partition)) {
                return id;
            }
        }
        long offset = only.getValue().offset();
        return lab.consume(partition.topic()).stream().anyMatch(record -> record.offset() >= offset)
                ? "unread"
                : "marker";
    }

    /** Task 3: write tombstones, so that compaction removes each value of this key from "profiles". */
    static void eraseCustomer(Lab lab, String customer) throws Exception {
        Map<String, Object> settings = Map.of("bootstrap.servers", lab.bootstrapServers());
        try (var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
            for (Message record : lab.consume("profiles")) {
                if (customer.equals(record.key())) {
                    producer.send(new ProducerRecord<>("profiles", record.partition(), customer, null))
                            .get();
                }
            }
        }
    }

    /** Task 4: Return the end offset of a partition that was empty, and has got these records and transactions. */
    static int endAfterTransactions(int plain, int committed, int aborted, int each) {
        return plain + (committed + aborted) * (each + 1);
    }
}
