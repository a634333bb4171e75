package org.partitionlab.exercises.compaction;

import org.partitionlab.course.Lab;

// Mistake: Writes one tombstone, which goes where the key goes today.
// Feedback: still has a value
final class Answers {
    static void eraseCustomer(Lab lab, String customer) throws Exception {
        lab.produce("profiles", customer, null);
    }
}
