package org.partitionlab.exercises.protocols;

import org.partitionlab.course.Lab;

/** One way to solve 18-rebalance-protocols. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /** Task 1: Return how many records are never handled, after a consumer has crashed and is started again. */
    static int lostInCrash(int batch, int handled, boolean commitsFirst) {
        int doneOfTheBatch = (handled - 1) % batch + 1;
        return commitsFirst ? batch - doneOfTheBatch : 0;
    }

    /** Task 1: Return how many records are handled twice. The arguments are the same. */
    static int doubledInCrash(int batch, int handled, boolean commitsFirst) {
        return commitsFirst ? 0 : (handled - 1) % batch + 1;
    }

    /**
     * Task 2: change consumer.properties, so that "resizer" is not evicted. Most records take it 10 ms, and some take 2
     * s.
     */
    static void endEvictions(Lab lab) throws Exception {
        lab.writeFile(
                "consumer.properties", "auto.offset.reset=earliest\nmax.poll.interval.ms=30000\nmax.poll.records=10\n");
    }

    /**
     * Task 3: change consumer.properties, so that a restart of one instance of "indexer" takes no partition from
     * another. In a value, {instance} stands for the instance's number.
     */
    static void restartQuietly(Lab lab) throws Exception {
        lab.writeFile(
                "consumer.properties", lab.readFile("consumer.properties") + "group.instance.id=indexer-{instance}\n");
    }

    /** Task 4: change consumer.properties, so that the running group "billing" moves to the consumer protocol. */
    static void changeProtocol(Lab lab) throws Exception {
        lab.writeFile("consumer.properties", "auto.offset.reset=earliest\ngroup.protocol=consumer\n");
    }
}
