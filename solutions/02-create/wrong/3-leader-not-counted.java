// Mistake: Counts only the followers as replicas.
// Feedback: The leader's copy is one of the replicas
package org.partitionlab.exercises.create;

import org.partitionlab.course.Lab;

final class Answers {

    static int highestFactor(Lab lab) throws Exception {
        return lab.layout().brokers().size() - 1;
    }
}
