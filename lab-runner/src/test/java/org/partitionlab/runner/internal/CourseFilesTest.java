package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.Lesson;
import org.partitionlab.course.internal.catalog.WrongAnswer;

/** What can be told about the course without running it. */
class CourseFilesTest {
    private static final String EXERCISES = "org.partitionlab.runner.internal.Course#exercises";

    private static List<String> all(String regex, Path file) throws IOException {
        return Pattern.compile(regex)
                .matcher(Files.readString(file))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"exercises", "solutions"})
    void mavenListsEveryExerciseInOrder(String kind) throws IOException {
        assertThat(all("<module>(.*)</module>", Course.ROOT.resolve(kind).resolve("pom.xml")))
                .isEqualTo(Course.exercises().stream().map(ExerciseFolder::name).toList());
    }

    @ParameterizedTest
    @MethodSource(EXERCISES)
    void everyTaskHasATitleHintsAndAWrongAnswer(ExerciseFolder exercise) throws IOException {
        Set<Integer> tested = new TreeSet<>();
        for (Path source : exercise.testSources()) {
            all("@Task\\((\\d+)\\)", source).forEach(number -> tested.add(Integer.valueOf(number)));
        }
        Lesson lesson = exercise.lesson();

        assertThat(tested)
                .hasSizeBetween(2, 4)
                .isEqualTo(lesson.tasks().keySet())
                .isEqualTo(lesson.hints().keySet());
        assertThat(lesson.hints().values())
                .allSatisfy(hints -> assertThat(hints).hasSizeGreaterThan(1));
        assertThat(WrongAnswer.of(exercise)).extracting(WrongAnswer::task).hasSameElementsAs(tested);
    }

    @ParameterizedTest
    @MethodSource(EXERCISES)
    void everyTaskThatActsOnTheClusterHasAnotherRightAnswer(ExerciseFolder exercise) throws IOException {
        List<Integer> acting = all("(?s)Task (\\d)(?:(?!Task \\d).)*?\\(Lab lab", exercise.stub()).stream()
                .map(Integer::valueOf)
                .toList();

        assertThat(RightAnswer.of(exercise)).extracting(RightAnswer::task).containsAll(acting);
    }

    @ParameterizedTest
    @MethodSource(EXERCISES)
    void everyLessonHasTheSameParts(ExerciseFolder exercise) throws IOException {
        assertThat(all("(?m)^== (.*)$", exercise.lessonFile()))
                .containsSubsequence("Goal", "The idea", "Walkthrough", "Tasks", "Hints", "Further reading");
        assertThat(exercise.lessonFile())
                .content()
                .contains("https://kafka.apache.org/", "mvn test -pl exercises/" + exercise.name());
    }

    @ParameterizedTest
    @MethodSource(EXERCISES)
    void theTeachingPlanFillsTheLessonsTime(ExerciseFolder exercise) throws IOException {
        List<String> steps = all("(?m)^\\|(\\d+) \\|", exercise.solutionFolder().resolve("README.adoc"));

        assertThat(all("(?m)^:duration: (.*)$", exercise.lessonFile()))
                .containsExactly(steps.stream().mapToInt(Integer::parseInt).sum() + " minutes");
    }

    @ParameterizedTest
    @MethodSource(EXERCISES)
    @EnabledIfSystemProperty(named = "lab.checks", matches = "true", disabledReason = "A student's copy may differ.")
    void theStudentsFileIsCommittedUnsolved(ExerciseFolder exercise) {
        assertThat(exercise.answers()).hasSameBinaryContentAs(exercise.stub());
        assertThat(exercise.shellAnswers()).hasSameBinaryContentAs(exercise.shellStub());
    }

    @ParameterizedTest
    @MethodSource(EXERCISES)
    void eachMethodHasAFunctionOfItsName(ExerciseFolder exercise) throws IOException {
        List<String> methods = all("(?m)^    static \\S+ (\\w+)\\(", exercise.stub());

        assertThat(all("(?m)^(\\w+)\\(\\) \\{", exercise.shellStub())).isEqualTo(methods);
        assertThat(all("(?m)^(\\w+)\\(\\) \\{", exercise.shellSolution())).containsAll(methods);
    }
}
