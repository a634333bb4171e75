package org.partitionlab.runner.internal.byhand;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.Lesson;

/** What the whole course says to somebody who has only typed {@code ./lab try}. */
class CourseByHandTest {
    private static final String OF_FILES =
            "(?i)\\bfunctions?\\b|\\bmethods?\\b|In Java|answers\\.sh|Answers\\.java|\\blab\\.[a-z]|in-file";
    private static final String OF_CALLS = "\\b[Yy]ou get\\b|\\btrie[sd]\\b|\\$\\{?1";

    static List<ExerciseFolder> exercises() {
        return ExerciseFolder.all(Path.of(".."));
    }

    static Stream<Place> tasks() {
        return exercises().stream()
                .flatMap(
                        exercise -> exercise.lesson().tasks().keySet().stream().map(task -> new Place(exercise, task)));
    }

    private static void requireUsableByHand(String text) {
        assertThat(text.replaceAll("\\s+", " "))
                .as("Mark what is about the answer files as [.in-file]#words#")
                .isNotBlank()
                .doesNotContainPattern(OF_FILES)
                .doesNotContainPattern(OF_CALLS)
                .doesNotContainIgnoringCase("walkthrough");
    }

    @ParameterizedTest
    @MethodSource("tasks")
    void noTaskOrHintSpeaksOfFunctionsOrReliesOnTheWalkthrough(Place task) {
        Lesson lesson = Lesson.readByHand(task.exercise().lessonFile());

        requireUsableByHand(TryText.heading(task));
        requireUsableByHand(lesson.texts().get(task.number()));
        assertThat(lesson.hints().get(task.number()))
                .hasSameSizeAs(task.exercise().lesson().hints().get(task.number()))
                .allSatisfy(CourseByHandTest::requireUsableByHand);
    }

    @ParameterizedTest
    @MethodSource("exercises")
    void noLessonSpeaksOfTheAnswerFiles(ExerciseFolder exercise) {
        assertThat(Lesson.readByHand(exercise.lessonFile()).introduction().replaceAll("\\s+", " "))
                .doesNotContainPattern(OF_FILES);
    }

    @ParameterizedTest
    @MethodSource("exercises")
    void theHintsForTheAnswerFilesShowNoMarks(ExerciseFolder exercise) {
        assertThat(exercise.lesson().hints().values().toString()).doesNotContain("in-file", ".#");
    }
}
