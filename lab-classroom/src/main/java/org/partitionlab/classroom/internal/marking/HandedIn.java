package org.partitionlab.classroom.internal.marking;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.partitionlab.classroom.internal.handin.Manifest;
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

    /** Answers, a hand-in's own record, or the reason why it is left out. */
    sealed interface Content permits Answers, OwnRecord, Reason {}

    record OwnRecord(Manifest manifest) implements Content {}

    /** {@code edited} is false for a blank file, and for one whose code is its stub's. */
    record Answers(Language language, String text, Map<ExerciseFolder, Fit> fits, boolean edited) implements Content {}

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

    /** Only for one that {@link #fits} an exercise. */
    Answers answers() {
        return (Answers) content;
    }

    boolean isEdited() {
        return content instanceof Answers answers && answers.edited();
    }

    /** Whether it may hold answers that could not be read. */
    boolean isUnread() {
        return content instanceof Reason reason && reason.weight() == Reason.Weight.UNREAD;
    }

    Map<ExerciseFolder, Fit> fits() {
        return content instanceof Answers answers ? answers.fits() : Map.of();
    }

    static List<HandedIn> fitting(ExerciseFolder exercise, List<HandedIn> files) {
        return files.stream().filter(file -> file.fits().containsKey(exercise)).toList();
    }

    static Set<ExerciseFolder> exercisesIn(List<HandedIn> files) {
        return files.stream().flatMap(file -> file.fits().keySet().stream()).collect(Collectors.toSet());
    }
}
