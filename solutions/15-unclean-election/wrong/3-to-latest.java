package org.partitionlab.exercises.unclean;

import org.partitionlab.course.Lab;
// Mistake: Resets the group to the end.
// Feedback: and so skips

final class Answers {
    static void rescueBilling(Lab lab) throws Exception {
        lab.run("kafka-consumer-groups.sh --reset-offsets --group billing --topic orders --execute --to-latest");
    }
}
