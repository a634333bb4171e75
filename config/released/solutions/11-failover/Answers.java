package org.partitionlab.exercises.failover;

import java.util.List;
import org.partitionlab.course.Lab;

/** One way to solve 11-failover. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /**
     * Task 1, first step: create "payments", so that it stays writable and loses nothing when any one of the 3 brokers
     * dies.
     */
    static void createPayments(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic payments --partitions 3 --replication-factor 3"
                + " --config min.insync.replicas=2");
    }

    /** Task 1, second step: the acks setting of its producers: "0", "1" or "all". */
    static String acks() {
        return "all";
    }

    /**
     * Task 2: which broker leads a partition once {@code stopped} has stopped? Return -1 if none does.
     *
     * @param isr the in-sync replicas before the stop, in ascending order
     */
    static int leaderAfterStop(int leader, List<Integer> replicas, List<Integer> isr, int stopped) {
        if (leader != stopped) {
            return leader;
        }
        for (int broker : replicas) {
            if (broker != stopped && isr.contains(broker)) {
                return broker;
            }
        }
        return -1;
    }

    /** Task 3: broker 1 is down. Bring it back, and have it lead its partitions of "orders" again. */
    static void restoreLeadership(Lab lab) throws Exception {
        lab.restartBroker(1);
        lab.awaitInSync();
        lab.run("kafka-leader-election.sh --election-type preferred --all-topic-partitions");
    }
}
