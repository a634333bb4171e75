// Mistake: Leaves the election out of the rule.
// Feedback: Whom does an election pick?
package org.partitionlab.exercises.single;

import java.util.List;

final class Answers {

    static int leaderAfter(int leader, List<Integer> newReplicas, boolean election) {
        return newReplicas.contains(leader) ? leader : newReplicas.get(0);
    }
}
