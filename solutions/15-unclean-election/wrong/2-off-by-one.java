package org.partitionlab.exercises.unclean;

import org.partitionlab.course.Lab;
// Mistake: Forgets that offsets start at 0.
// Feedback: You counted

final class Answers {
    static long restoreClicks(Lab lab, long lastAcknowledged) throws Exception {
        lab.run("kafka-leader-election.sh --election-type unclean --topic clicks --partition 0");
        return lastAcknowledged - lab.consume("clicks").size();
    }
}
