// Mistake: Trims to a day, as the walkthrough did, without looking at the group.
// Feedback: unread records are gone
package org.partitionlab.exercises.careful;

import org.partitionlab.course.Lab;

final class Answers {

    static void trimEvents(Lab lab) throws Exception {
        lab.run("kafka-configs.sh --alter --topic events --add-config retention.ms=86400000");
    }
}
