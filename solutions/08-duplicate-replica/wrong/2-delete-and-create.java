// Mistake: Deletes the topic and creates it again with factor 3.
// Feedback: That destroys its records
package org.partitionlab.exercises.duplicate;

import org.partitionlab.course.Lab;

final class Answers {

    static void raiseLedger(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --delete --topic ledger");
        lab.run("kafka-topics.sh --create --topic ledger --partitions 4 --replication-factor 3");
    }
}
