package org.partitionlab.classroom.internal.marking;

import java.util.List;
import org.partitionlab.support.internal.Phrases;

/** Something to say about one student's work. */
public sealed interface Note {

    String text();

    /** The only notes that a student's page can hold. Any other may be a suspicion, or name a classmate. */
    sealed interface ForTheStudent extends Note {}

    /** Whether it gives a cause of unknown marks. */
    default boolean leavesCellsEmpty() {
        return (this instanceof NotUsed left && left.reason().weight() == Reason.Weight.UNREAD)
                || (this instanceof NotDone task && task.result() == TaskMark.Result.LAB_FAULT)
                || this instanceof NoAnswers
                || this instanceof Undecided
                || this instanceof Perhaps
                || this instanceof Whose;
    }

    /** Files that were left out for one reason. */
    record NotUsed(List<String> files, Reason reason) implements ForTheStudent {
        @Override
        public String text() {
            return (reason.weight() == Reason.Weight.UNREAD ? "not marked: " : "not used: ") + Phrases.some(files)
                    + ": " + reason.words();
        }
    }

    /** These are all that they handed in. */
    record NoAnswers(List<String> files) implements ForTheStudent {
        @Override
        public String text() {
            return "not marked: no answers file among " + Phrases.some(files);
        }
    }

    /** Which files were run, where that is not obvious. */
    record Chosen(String exercise, List<String> used, List<String> passedOver) implements ForTheStudent {
        @Override
        public String text() {
            return exercise + ": used " + String.join(" and ", used)
                    + (passedOver.isEmpty() ? "" : ", and not " + Phrases.some(passedOver));
        }
    }

    /** The files may be several students', so their names are for the instructor only. */
    record Undecided(String exercise, List<String> files) implements Note {
        @Override
        public String text() {
            return exercise + ": not marked: nothing tells which of " + Phrases.some(files) + " to use. If they are one"
                    + " student's, keep one. If they are several students', name their folder with --section";
        }
    }

    /** The row may be several students. */
    record Whose(String row, List<String> names) implements Note {
        @Override
        public String text() {
            return "not marked: " + Phrases.some(names) + " may be several students, or parts of one student's work."
                    + " Say which: add --section or --student, and then the name " + row;
        }
    }

    /** A suspicion, which is the instructor's to raise. */
    record FromSolutions(String exercise) implements Note {
        @Override
        public String text() {
            return exercise + ": that is from a folder called solutions: make sure that it is their own work";
        }
    }

    /** A suspicion too: a Java answer shares a JVM with its check. */
    record ReachesIn(String exercise, String word) implements Note {
        @Override
        public String text() {
            return exercise + ": read this Answers.java yourself: it has " + word
                    + ", with which it could reach its check";
        }
    }

    /** What their hand-in reports. {@code others} are of exercises that this run does not mark. */
    record ByHand(List<String> done, int notDone, int others, boolean counted) implements ForTheStudent {
        @Override
        public String text() {
            return (counted ? "by hand, as reported, and counted: " : "by hand, as reported, which earns no mark: ")
                    + (done.isEmpty() ? "nothing is DONE" : "DONE " + String.join(", ", done))
                    + (notDone == 0 ? "" : "; " + notDone + " tried and not DONE")
                    + (others == 0 ? "" : "; " + others + " outside the exercises that are marked");
        }
    }

    /** They are on the roster. */
    record Nothing() implements ForTheStudent {
        @Override
        public String text() {
            return "handed in nothing";
        }
    }

    /** They are on the roster, and this work, which has rows of its own, may be theirs. */
    record Perhaps(List<String> rows) implements Note {
        @Override
        public String text() {
            return "not marked: " + Phrases.some(rows) + " may be their work. See the rows at the end";
        }
    }

    /** The work is given to nobody on the roster. */
    record Unmatched(String why) implements Note {
        @Override
        public String text() {
            return "given to no student: " + why;
        }
    }

    /** The platform says so. */
    record Late() implements Note {
        @Override
        public String text() {
            return "handed in late";
        }
    }

    /** Why a task, or a whole exercise, was not DONE. The student's page has it in full, in its table. */
    record NotDone(String what, TaskMark.Result result, String firstLine) implements Note {
        @Override
        public String text() {
            return (what + ": " + result.label() + (result == TaskMark.Result.NOT_COMPILED ? ": " : " ") + firstLine)
                    .strip();
        }
    }
}
