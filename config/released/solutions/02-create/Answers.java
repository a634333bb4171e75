package org.partitionlab.exercises.create;

import java.util.List;
import org.partitionlab.course.Lab;

/** One way to solve 02-create. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /** Task 1: create "payments" with 6 partitions and two copies of each, keeping records for one day. */
    static void createPayments(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic payments --partitions 6 --replication-factor 2"
                + " --config retention.ms=86400000");
    }

    /** Task 2: does Kafka refuse to create a topic with this name, when the given topics exist? */
    static boolean isRefused(String name, List<String> existing) {
        if (!name.matches("[a-zA-Z0-9._-]{1,249}") || name.equals(".") || name.equals("..")) {
            return true;
        }
        return existing.stream().anyMatch(other -> other.replace('.', '_').equals(name.replace('.', '_')));
    }

    /** Task 3: what is the highest replication factor that this cluster allows? */
    static int highestFactor(Lab lab) throws Exception {
        return lab.layout().brokers().size();
    }
}
