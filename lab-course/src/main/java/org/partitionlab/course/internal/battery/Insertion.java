package org.partitionlab.course.internal.battery;

import java.util.List;

/**
 * One act at one point of a task.
 *
 * @param act its name
 * @param attempt which run of the answer, from 0
 * @param calls after how many of that run's calls
 * @param words those of its deed: they pick the target, and a WRONG must contain them
 */
public record Insertion(String act, int attempt, int calls, List<String> words) {
    public static final int AFTER_THE_ANSWER = Integer.MAX_VALUE;

    @Override
    public String toString() {
        String when = calls == 0 ? "before" : calls == AFTER_THE_ANSWER ? "after" : "after call " + calls + " of";
        return act + (words.isEmpty() ? "" : " " + words) + ", " + when + " run " + (attempt + 1) + " of the answer";
    }
}
