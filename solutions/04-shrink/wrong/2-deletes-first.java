// Mistake: Deletes the old topic and creates the new one, as if the records would follow.
// Feedback: copy first, delete last
package org.partitionlab.exercises.shrink;

import org.partitionlab.course.Lab;

final class Answers {

    static void migrateClicks(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --delete --topic clicks");
        lab.run("kafka-topics.sh --create --topic clicks-v2 --partitions 2");
    }
}
