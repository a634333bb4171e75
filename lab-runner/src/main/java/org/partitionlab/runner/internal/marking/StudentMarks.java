package org.partitionlab.runner.internal.marking;

import java.util.Collections;
import java.util.List;

/**
 * One student's results.
 *
 * @param student their name
 * @param tasks in the course's order
 * @param notes which files were used, and why tasks were not DONE
 */
public record StudentMarks(String student, List<TaskMark> tasks, List<String> notes) {
    /** The mark for one task. */
    public enum Mark {
        EARNED,
        NOT_EARNED,
        /** The lab failed, which says nothing about the answer. */
        UNKNOWN
    }

    /**
     * How one task went.
     *
     * @param task such as {@code 03-alter task 2}
     * @param verdict a verdict's label, or why there is none
     * @param reason in lines for the student
     */
    public record TaskMark(String task, String title, Mark mark, String verdict, String reason) {}

    public List<Mark> marks() {
        return tasks.stream().map(TaskMark::mark).toList();
    }

    public int total() {
        return Collections.frequency(marks(), Mark.EARNED);
    }

    /** The student's name, as a file's. Two names never give the same. */
    static String fileName(String student) {
        String plain = student.replaceAll("[^\\p{L}\\p{N} ()_,'-]", "_");
        return plain.equals(student) && student.length() <= 60
                ? student
                : plain.substring(0, Math.min(60, plain.length())) + "-" + Integer.toHexString(student.hashCode());
    }
}
