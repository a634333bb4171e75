// Mistake: Accepts letters from outside ASCII.
// Feedback: ASCII alphanumerics
package org.partitionlab.exercises.create;

import java.util.List;

final class Answers {

    static boolean isRefused(String name, List<String> existing) {
        return !name.matches("[\\p{L}0-9._-]+");
    }
}
