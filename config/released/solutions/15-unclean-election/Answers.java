package org.partitionlab.exercises.unclean;

import org.partitionlab.course.Lab;

/** One way to solve 15-unclean-election. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /** Task 1: "orders" is offline, and two brokers are down. Bring it back with every record. */
    static void restoreOrders(Lab lab) throws Exception {
        // Whichever starts first, Kafka waits for the one that was in sync last.
        for (int broker : lab.layout().partition("orders", 0).replicas()) {
            lab.restartBroker(broker);
        }
        lab.awaitInSync();
    }

    /**
     * Task 2: bring "clicks" back, and leave "payments" offline. Return how many acknowledged records of "clicks" are
     * lost.
     */
    static long restoreClicks(Lab lab, long lastAcknowledged) throws Exception {
        lab.run("kafka-leader-election.sh --election-type unclean --topic clicks --partition 0");
        String line = lab.run("kafka-get-offsets.sh --topic clicks").stdout().strip();
        return lastAcknowledged + 1 - Long.parseLong(line.replace("clicks:0:", ""));
    }

    /**
     * Task 3: set the offset of the group "billing" so that it reads each record of "orders" that starts with "new",
     * and no other.
     */
    static void rescueBilling(Lab lab) throws Exception {
        long first = lab.consume("orders").stream()
                .filter(record -> String.valueOf(record.value()).startsWith("old"))
                .count();
        lab.run("kafka-consumer-groups.sh --reset-offsets --group billing --topic orders --execute --to-offset "
                + first);
    }
}
