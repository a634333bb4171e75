package org.partitionlab.exercises.unclean;

import org.partitionlab.course.Lab;
// Mistake: Resets the group to the start.
// Feedback: old records twice

final class Answers {
    static void rescueBilling(Lab lab) throws Exception {
        lab.run("kafka-consumer-groups.sh --reset-offsets --group billing --topic orders --execute --to-earliest");
    }
}
