package org.partitionlab.exercises.grow;

import java.util.OptionalInt;

// Mistake: Lets auto.offset.reset win over a committed offset.
// Feedback: Which comes first
final class Answers {
    static int recordsSkipped(int records, String reset, OptionalInt committed) {
        return reset.equals("latest") ? records : 0;
    }
}
