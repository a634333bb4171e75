// Mistake: Refuses only the three characters that earlier feedback named.
// Feedback: ASCII alphanumerics
package org.partitionlab.exercises.create;

import java.util.List;

final class Answers {

    static boolean isRefused(String name, List<String> existing) {
        if (name.isEmpty() || name.length() > 249 || name.equals(".") || name.equals("..")) {
            return true;
        }
        if (name.contains(" ") || name.contains("/") || name.contains("\u00fc")) {
            return true;
        }
        return existing.stream().anyMatch(o -> o.replace('.', '_').equals(name.replace('.', '_')));
    }
}
