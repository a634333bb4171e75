// Mistake: Says offline whenever the ISR has one member, even if another broker is the one that stops.
// Feedback: Did its leader stop?
package org.partitionlab.exercises.failover;

import java.util.List;

final class Answers {

    static int leaderAfterStop(int leader, List<Integer> replicas, List<Integer> isr, int stopped) {
        if (isr.size() == 1) {
            return -1;
        }
        if (leader != stopped) {
            return leader;
        }
        for (int b : replicas) {
            if (b != stopped && isr.contains(b)) {
                return b;
            }
        }
        return -1;
    }
}
