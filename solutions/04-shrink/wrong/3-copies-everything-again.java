// Mistake: Copies the whole topic a second time.
// Feedback: A consumer would act on it 2 times
package org.partitionlab.exercises.shrink;

import org.partitionlab.course.Lab;

final class Answers {

    static void retireVisits(Lab lab) throws Exception {
        for (var message : lab.consume("visits")) {
            lab.produce("visits-v2", message.key(), message.value());
        }
        lab.run("kafka-topics.sh --delete --topic visits");
    }
}
