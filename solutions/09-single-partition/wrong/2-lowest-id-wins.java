// Mistake: Believes that an election picks the lowest id.
// Feedback: Whom does an election pick?
package org.partitionlab.exercises.single;

import java.util.Collections;
import java.util.List;

final class Answers {

    static int leaderAfter(int leader, List<Integer> newReplicas, boolean election) {
        if (election) {
            return Collections.min(newReplicas);
        }
        return newReplicas.contains(leader) ? leader : newReplicas.get(0);
    }
}
