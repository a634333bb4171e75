package org.partitionlab.exercises.compaction;

import org.partitionlab.course.Lab;

// Mistake: Takes an empty value for a tombstone.
// Feedback: is no tombstone
final class Answers {
    static void eraseCustomer(Lab lab, String customer) throws Exception {
        lab.produce("profiles", customer, "");
    }
}
