// Mistake: Counts the partitions whose list changes.
// Feedback: you predicted 2, and Kafka's result was 1
package org.partitionlab.exercises.rebalance;

import java.util.List;
import java.util.stream.IntStream;

final class Answers {

    static int copies(List<List<Integer>> current, List<List<Integer>> planned) {
        return (int) IntStream.range(0, planned.size())
                .filter(p -> !current.get(p).equals(planned.get(p)))
                .count();
    }
}
