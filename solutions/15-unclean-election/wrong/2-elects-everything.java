package org.partitionlab.exercises.unclean;

import org.partitionlab.course.Lab;
// Mistake: Runs the election for all partitions.
// Feedback: covered payments too

final class Answers {
    static long restoreClicks(Lab lab, long lastAcknowledged) throws Exception {
        lab.run("kafka-leader-election.sh --election-type unclean --all-topic-partitions");
        return lastAcknowledged + 1 - lab.consume("clicks").size();
    }
}
