// Mistake: Believes that the broker's num.partitions decides.
// Feedback: Which node creates the topic?
package org.partitionlab.exercises.defaults;

import java.util.OptionalInt;

final class Answers {

    static int partitionsOfNewTopic(int controllerDefault, int brokerDefault, OptionalInt flag) {
        return flag.orElse(brokerDefault);
    }
}
