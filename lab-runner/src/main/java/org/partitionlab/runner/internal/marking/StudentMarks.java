package org.partitionlab.runner.internal.marking;

import java.util.Collections;
import java.util.List;

/**
 * One student's results.
 *
 * @param student their folder's name
 * @param marks one for each task, in the course's order
 * @param notes why tasks were not DONE
 */
public record StudentMarks(String student, List<Mark> marks, List<String> notes) {
    /** The mark for one task. */
    public enum Mark {
        EARNED,
        NOT_EARNED,
        /** The lab failed, which says nothing about the answer. */
        UNKNOWN
    }

    public int total() {
        return Collections.frequency(marks, Mark.EARNED);
    }
}
