package org.partitionlab.exercises.network;

import java.util.ArrayList;
import java.util.List;
import org.partitionlab.course.Lab;

/** One way to solve 20-network. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /** Task 1: Return how many times one record is in its partition, after replies were lost. */
    static int copiesAfterLostReplies(boolean idempotent, int retries, int lostReplies) {
        return idempotent ? 1 : 1 + Math.min(retries, lostReplies);
    }

    /**
     * Task 2: create "payments" with one partition, and change producer.properties, so that no record is lost or
     * doubled when the network fails.
     */
    static void setUpPayments(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic payments --partitions 1 --replication-factor 3"
                + " --config min.insync.replicas=2");
        lab.writeFile("producer.properties", "acks=all\nenable.idempotence=true\n");
    }

    /**
     * Task 3: acknowledged.txt lists each value that Kafka acknowledged. Write those that "invoices" lacks to it again,
     * and no others.
     */
    static void sendLostAgain(Lab lab) throws Exception {
        List<String> lost =
                new ArrayList<>(lab.readFile("acknowledged.txt").lines().toList());
        lab.consume("invoices").forEach(record -> lost.remove(record.value()));
        lost.forEach(value -> lab.produce("invoices", null, value));
    }
}
