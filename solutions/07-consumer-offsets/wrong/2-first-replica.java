// Mistake: Takes the first replica for the leader.
// Feedback: need not be the first replica
// Varies: which broker leads which partition
package org.partitionlab.exercises.offsets;

import org.partitionlab.course.Lab;

final class Answers {

    static int coordinatorOf(Lab lab, String group) throws Exception {
        return lab.layout()
                .partition("__consumer_offsets", Math.abs(group.hashCode() % 50))
                .preferredLeader();
    }
}
