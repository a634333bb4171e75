// Mistake: Trusts yesterday's copy.
// Feedback: had only 10 of its 14 records
package org.partitionlab.exercises.shrink;

import org.partitionlab.course.Lab;

final class Answers {

    static void retireVisits(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --delete --topic visits");
    }
}
