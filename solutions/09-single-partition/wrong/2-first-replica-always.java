// Mistake: Believes that the first replica always leads.
// Feedback: Is the old leader still in the list?
package org.partitionlab.exercises.single;

import java.util.List;

final class Answers {

    static int leaderAfter(int leader, List<Integer> newReplicas, boolean election) {
        return newReplicas.get(0);
    }
}
