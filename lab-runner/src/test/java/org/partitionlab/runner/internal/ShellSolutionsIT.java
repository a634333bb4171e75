package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.RunRecord;

/** The course's own check, for {@code answers.sh}. It takes the same properties as {@link CourseIT}. */
class ShellSolutionsIT {

    private static final String EXERCISES = "org.partitionlab.runner.internal.Course#chosenExercises";

    @RegisterExtension
    static final SharedRunner RUNNER = new SharedRunner();

    @ParameterizedTest
    @MethodSource(EXERCISES)
    void theShellSolutionIsDone(ExerciseFolder exercise) throws Exception {
        RUNNER.requireDone(Job.tasks(exercise, exercise.stub(), Course.output(exercise, "shell"))
                .withScript(exercise.shellSolution()));
    }

    @ParameterizedTest
    @MethodSource(EXERCISES)
    void inAnEditedScriptEachTaskThatIsLeftIsToDoAtItsLine(ExerciseFolder exercise) throws Exception {
        Path output = Files.createDirectories(Course.output(exercise, "shell-stub"));
        Path script =
                Files.writeString(output.resolve("answers.sh"), Files.readString(exercise.shellStub()) + "# mine\n");
        List<String> lines = Files.readAllLines(script);

        RunRecord run = Course.ran(
                RUNNER.run(Job.tasks(exercise, exercise.stub(), output).withScript(script)));

        assertThat(run.tasks()).isNotEmpty().allSatisfy(task -> {
            assertThat(task.verdict().outcome()).as("%s", task.verdict()).isEqualTo(Outcome.TO_DO);
            int line = Integer.parseInt(task.verdict().location().replaceFirst(".*answers.sh:", ""));
            assertThat(lines.get(line - 1)).isEqualTo("    todo");
        });
    }
}
