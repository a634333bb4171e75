// Mistake: Takes the next replica, whether in sync or not.
// Feedback: Which replicas can become the leader
package org.partitionlab.exercises.failover;

import java.util.List;

final class Answers {

    static int leaderAfterStop(int leader, List<Integer> replicas, List<Integer> isr, int stopped) {
        return leader != stopped
                ? leader
                : replicas.stream()
                        .filter(broker -> broker != stopped)
                        .findFirst()
                        .orElse(-1);
    }
}
