// Mistake: Tries --alter --replication-factor.
// Feedback: Only a reassignment changes the factor
package org.partitionlab.exercises.duplicate;

import org.partitionlab.course.Lab;

final class Answers {

    static void raiseLedger(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --alter --topic ledger --replication-factor 3");
    }
}
