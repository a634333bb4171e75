// Mistake: Lets the default win over --partitions.
// Feedback: When does a default apply?
package org.partitionlab.exercises.defaults;

import java.util.OptionalInt;

final class Answers {

    static int partitionsOfNewTopic(int controllerDefault, int brokerDefault, OptionalInt flag) {
        return controllerDefault;
    }
}
