package org.partitionlab.exercises.shrink;

import java.util.HashSet;
import java.util.Set;
import org.partitionlab.course.Lab;

/** One way to solve 04-shrink. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /** Task 1: a topic has {@code current} partitions. Does Kafka accept {@code --alter --partitions requested}? */
    static boolean isAccepted(int current, int requested) {
        return requested > current;
    }

    /**
     * Task 2: copy "clicks" to a new topic "clicks-v2" with 2 partitions: every record once, each key in order.
     *
     * <p>lab.consume(topic) reads a topic, and lab.produce(topic, key, value) writes a record.
     */
    static void migrateClicks(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic clicks-v2 --partitions 2");
        for (var message : lab.consume("clicks")) {
            lab.produce("clicks-v2", message.key(), message.value());
        }
    }

    /** Task 3: "visits-v2" lacks the last few records of "visits". Complete it, and then delete "visits". */
    static void retireVisits(Lab lab) throws Exception {
        Set<String> copied = new HashSet<>();
        for (var message : lab.consume("visits-v2")) {
            copied.add(message.value());
        }
        for (var message : lab.consume("visits")) {
            if (!copied.contains(message.value())) {
                lab.produce("visits-v2", message.key(), message.value());
            }
        }
        lab.run("kafka-topics.sh --delete --topic visits");
    }
}
