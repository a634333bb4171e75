package org.partitionlab.classroom.internal.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.classroom.internal.authoring.NewExerciseTest.replace;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.runner.internal.SourceCompiler;
import org.partitionlab.runner.internal.trial.Fault;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.JavaCommand;

class NewExerciseIT {
    private static SourceCompiler compiler;
    private static Runner runner;

    @TempDir
    Path root;

    private ExerciseFolder exercise;

    @BeforeAll
    static void startOneWorker() throws IOException {
        compiler = new SourceCompiler();
        runner = new Runner(compiler, JavaCommand.ownClassPath());
    }

    @AfterAll
    static void endIt() throws IOException {
        runner.close();
        compiler.close();
    }

    @BeforeEach
    void writeOne() throws IOException {
        NewExerciseTest.writeParentPoms(root);
        exercise = NewExercise.write(root, "client-quotas");
    }

    private List<Fault> faults() throws Exception {
        return ExerciseCheck.run(exercise, runner, 1, line -> {}).faults();
    }

    @Test
    void itPassesAsItStandsAndGetsBothBatteries() throws Exception {
        ExerciseCheck.Result result = ExerciseCheck.run(exercise, runner, 1, line -> {});

        assertThat(result.faults()).isEmpty();
        assertThat(ActTableText.of(exercise.name(), result.acts()))
                .containsPattern("2 tasks by \\d+ acts. [1-9]\\d of the")
                .containsIgnoringWhitespaces("and 0 are misjudged");
    }

    @Test
    void oneRunNamesEveryFaultWithItsFile() throws Exception {
        replace(exercise.lessonFile(), "20 minutes", "30 minutes");
        replace(exercise.answers(), "Task 1", "Task one");
        replace(exercise.shellSolution(), "$1 * $2", "$1 + $2");
        replace(exercise.solutionFolder().resolve("wrong/2-adds.java"), "partitions + factor", "partitions * factor");
        Folders.delete(exercise.solutionFolder().resolve("right"));

        assertThat(faults())
                .extracting(fault -> fault.file().getFileName().toString())
                .containsExactly("README.adoc", "right", "Answers.java", "answers.sh", "2-adds.java");
    }
}
