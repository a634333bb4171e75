// Mistake: Elects anew even when a follower stops.
// Feedback: Did its leader stop?
package org.partitionlab.exercises.failover;

import java.util.List;

final class Answers {

    static int leaderAfterStop(int leader, List<Integer> replicas, List<Integer> isr, int stopped) {
        return replicas.stream()
                .filter(broker -> broker != stopped && isr.contains(broker))
                .findFirst()
                .orElse(-1);
    }
}
