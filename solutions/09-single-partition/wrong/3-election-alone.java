// Mistake: Elects without reordering.
// Feedback: so reorder it
package org.partitionlab.exercises.single;

import org.partitionlab.course.Lab;

final class Answers {

    static void changeQuotesLeader(Lab lab) throws Exception {
        lab.run("kafka-leader-election.sh --election-type preferred --topic quotes --partition 1");
    }
}
