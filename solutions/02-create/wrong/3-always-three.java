// Mistake: Believes that 3 is the most that Kafka allows.
// Feedback: with 4 brokers Kafka also accepts 4
package org.partitionlab.exercises.create;

import org.partitionlab.course.Lab;

final class Answers {

    static int highestFactor(Lab lab) throws Exception {
        return 3;
    }
}
