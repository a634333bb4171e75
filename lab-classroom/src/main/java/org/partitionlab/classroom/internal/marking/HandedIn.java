package org.partitionlab.classroom.internal.marking;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/**
 * One of a student's files after reading, or a folder or a zip that is left out whole.
 *
 * @param path as the instructor finds it in the input
 * @param shown as the student's notes call it
 * @param own the names on the way to it that the student chose, and its own
 * @param attempt see {@link PlatformName#attempt}
 */
record HandedIn(String path, String shown, List<String> own, String attempt, Content content) {

    sealed interface Content {}

    /** {@code edited} is false for a blank file, and for one whose code is its stub's. */
    record Answers(Language language, String text, Map<ExerciseFolder, Fit> fits, boolean edited) implements Content {}

    record LeftOut(Reason reason) implements Content {}

    enum Language {
        JAVA,
        BASH;

        String fileName() {
            return this == JAVA ? ExerciseFolder.ANSWERS : ExerciseFolder.SHELL_ANSWERS;
        }
    }

    /** How well a file is known to be for an exercise, from least to most. */
    enum Fit {
        /** It is mainly for another, and has one function of this one's. That may be a helper's name. */
        IN_PASSING,
        /** It has only functions that several exercises ask for. */
        ONE_OF_SEVERAL,
        SURE
    }

    String name() {
        return own.get(own.size() - 1);
    }

    Optional<Answers> answers() {
        return content instanceof Answers answers ? Optional.of(answers) : Optional.empty();
    }

    boolean fits(ExerciseFolder exercise) {
        return content instanceof Answers answers && answers.fits().containsKey(exercise);
    }

    /** Whether it may hold answers that could not be read. */
    boolean isUnread() {
        return content instanceof LeftOut left && left.reason().weight() == Reason.Weight.UNREAD;
    }

    HandedIn leftOut(Reason reason) {
        return new HandedIn(path, shown, own, attempt, new LeftOut(reason));
    }
}
