package org.partitionlab.classroom.internal.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.classroom.internal.setup.StudentCopy;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.runner.internal.SourceCompiler;
import org.partitionlab.runner.internal.trial.Fault;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.JavaCommand;

class NewExerciseIT {
    @TempDir
    Path root;

    private ExerciseFolder exercise;

    @BeforeEach
    void writeOne() throws IOException {
        Path course = Path.of("").toAbsolutePath().getParent();
        StudentCopy.write(course, root, List.of(ExerciseFolder.named(course, "3")));
        Files.copy(
                course.resolve("solutions/pom.xml"),
                Files.createDirectory(root.resolve("solutions")).resolve("pom.xml"));
        exercise = NewExercise.write(root, "client-quotas");
    }

    private List<Fault> faults() throws Exception {
        try (SourceCompiler compiler = new SourceCompiler();
                Runner runner = new Runner(compiler, JavaCommand.ownClassPath())) {
            return ExerciseCheck.run(exercise, runner, 1, line -> {}).faults();
        }
    }

    private static void replace(Path file, String old, String by) throws IOException {
        Files.writeString(file, Files.readString(file).replace(old, by));
    }

    @Test
    void itPassesAsItStandsAndIsNotWrittenTwice() throws Exception {
        assertThat(exercise.name()).isEqualTo("04-client-quotas");
        assertThat(faults()).isEmpty();
        assertThatThrownBy(() -> NewExercise.write(root, "client-quotas")).hasMessageContaining("Nothing was written");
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
