// Mistake: Treats a controller default of 1 as not set and falls back to the broker's value.
// Feedback: controller 1, broker 4
package org.partitionlab.exercises.defaults;

import java.util.OptionalInt;

final class Answers {

    static int partitionsOfNewTopic(int controllerDefault, int brokerDefault, OptionalInt flag) {
        return flag.orElse(controllerDefault == 1 ? brokerDefault : controllerDefault);
    }
}
