package org.partitionlab.course.internal.catalog;

import java.nio.file.Path;
import java.util.List;

/** A folder of the course whose tasks can be run: an exercise or a drill. */
public sealed interface CourseUnit permits ExerciseFolder, DrillFolder {
    String ANSWERS = "Answers.java";
    String SHELL_ANSWERS = "answers.sh";
    String PROGRESS = ".progress.json";

    /** The course's root. */
    Path root();

    /** Such as {@code 03-alter}. Stored results and hand-ins know it by this. */
    String name();

    Path folder();

    /** The {@code Answers.java} that has every method still to do. */
    Path stub();

    /** All that is compiled with the {@link #stub}. */
    List<Path> testSources();

    /** The package of the tests and of {@code Answers}. */
    String packageName();

    /** Where a student's progress is kept. */
    default Path progressFolder() {
        return folder();
    }

    /** Whether a fault of the network or of the quorum is for the student to find. */
    default boolean hidesFaults() {
        return false;
    }

    default Path lessonFile() {
        return folder().resolve("README.adoc");
    }

    default Lesson lesson() {
        return Lesson.read(lessonFile());
    }

    /** The source that holds the walkthrough and the tasks. */
    default Path testClass() {
        List<Path> sources = testSources();
        return sources.stream()
                .filter(file -> file.toString().endsWith("Test.java"))
                .findFirst()
                .orElseGet(() -> sources.get(0));
    }

    /** A path as someone in the course's root would type it. */
    default String display(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        return absolute.startsWith(root()) ? root().relativize(absolute).toString() : absolute.toString();
    }
}
