package org.partitionlab.course.internal.record;

import java.util.List;

/**
 * The run of the walkthrough or of one task.
 *
 * @param number the task's number, or {@link #WALKTHROUGH}
 * @param title the task's title, from the lesson
 * @param transcript what happened
 * @param verdict how it ended
 */
public record Section(int number, String title, List<Entry> transcript, Verdict verdict) {
    public static final int WALKTHROUGH = 0;

    public Section {
        transcript = List.copyOf(transcript);
    }

    public boolean done() {
        return verdict.outcome() == Outcome.DONE;
    }
}
