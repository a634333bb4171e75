// Mistake: Knows the characters, but not that a period collides with an underscore.
// Feedback: collides with existing topic
package org.partitionlab.exercises.create;

import java.util.List;

final class Answers {

    static boolean isRefused(String name, List<String> existing) {
        return !name.matches("[a-zA-Z0-9._-]{1,249}") || existing.contains(name);
    }
}
