package org.partitionlab.course;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;

/** Stands where a student's file would, so that the verdicts of {@link VerdictPathTest} can name its lines. */
final class Answers {
    private Answers() {}

    static int unanswered() {
        try {
            return Lab.todo();
        } catch (Exception hidden) {
            return 0;
        }
    }

    static int five() {
        return 5;
    }

    static int failing() throws ExecutionException {
        throw new ExecutionException(new IllegalStateException("no such luck"));
    }

    static int waiting() throws InterruptedException {
        new CountDownLatch(1).await();
        return 0;
    }

    static void refused(Lab lab) {
        lab.run("kafka-topics.sh --alter --topic absent --partitions 2");
    }
}
