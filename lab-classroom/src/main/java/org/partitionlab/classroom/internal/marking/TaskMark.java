package org.partitionlab.classroom.internal.marking;

import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Outcome;

/**
 * How one task went.
 *
 * @param task such as {@code 03-alter task 2}
 * @param reason in lines for the student
 * @param complete false if work that may answer this task was not marked
 * @param commands what the answer ran, if it was not DONE
 * @param repeat the command that gives the student the same cases
 */
public record TaskMark(
        String task, String title, Result result, String reason, boolean complete, String commands, String repeat) {

    /** What the task is worth. */
    public enum Mark {
        EARNED("1", "good"),
        NOT_EARNED("0", "bad"),
        /** The lab failed, or work was not marked. That says nothing about the answer. */
        UNKNOWN("", "changed");

        final String cell;
        final String style;

        Mark(String cell, String style) {
            this.cell = cell;
            this.style = style;
        }
    }

    /** A verdict, or why there is none. */
    public enum Result {
        DONE(Outcome.DONE.label()),
        /** Only if the instructor counts that. */
        BY_HAND("DONE by hand"),
        TO_DO(Outcome.TO_DO.label()),
        WRONG(Outcome.WRONG.label()),
        LAB_FAULT(Outcome.LAB_FAULT.label()),
        MISSING("missing"),
        NOT_COMPILED("does not compile"),
        NOT_MARKED("not marked");

        private final String label;

        Result(String label) {
            this.label = label;
        }

        static Result of(Outcome outcome) {
            return switch (outcome) {
                case DONE -> DONE;
                case TO_DO -> TO_DO;
                case WRONG -> WRONG;
                case LAB_FAULT -> LAB_FAULT;
            };
        }

        boolean wasRun() {
            return this != MISSING && this != NOT_MARKED && this != BY_HAND;
        }

        String label() {
            return label;
        }
    }

    static String name(ExerciseFolder exercise, int task) {
        return exercise.name() + " task " + task;
    }

    String firstLine() {
        return reason.lines().findFirst().orElse("");
    }

    /** With only what the class's summary needs. */
    TaskMark inBrief() {
        String line = firstLine();
        return new TaskMark(
                task.intern(),
                title.intern(),
                result,
                line.substring(0, Math.min(line.length(), 400)),
                complete,
                "",
                "");
    }

    public Mark mark() {
        return switch (result) {
            case DONE, BY_HAND -> Mark.EARNED;
            case TO_DO, WRONG, MISSING, NOT_COMPILED -> complete ? Mark.NOT_EARNED : Mark.UNKNOWN;
            case LAB_FAULT, NOT_MARKED -> Mark.UNKNOWN;
        };
    }
}
