package org.partitionlab.course.internal.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.JavaCommand;

class ProgressFileTest {
    private static final Path RELEASED = Path.of("../config/released/formats");
    private static final String NAME = "01-sample";
    private static final int WRITES = 40;

    private ExerciseFolder exercise;
    private Path file;

    @BeforeEach
    void writeAnExercise(@TempDir Path root) throws IOException {
        exercise = new ExerciseFolder(root, NAME);
        file = exercise.folder().resolve(ProgressFile.NAME);
        Files.createFile(Files.createDirectories(exercise.folder().resolve("src/test/java/sample"))
                .resolve("SampleTest.java"));
        Files.createDirectories(exercise.answers().getParent());
        date(Files.writeString(exercise.answers(), "first"), -100);
    }

    private static Path date(Path path, int secondsFromNow) throws IOException {
        return Files.setLastModifiedTime(path, FileTime.from(Instant.now().plusSeconds(secondsFromNow)));
    }

    private void storeReleasedFiles(int ageOfRun) throws IOException {
        Files.copy(RELEASED.resolve("progress.json"), file);
        Path run = Files.createDirectories(exercise.results()).resolve(RunRecord.FILE_NAME);
        date(Files.copy(RELEASED.resolve("run-wrong.json"), run), -ageOfRun);
    }

    @Test
    void releasedFilesOpenWholeAndOutliveTheNextRun() throws IOException {
        storeReleasedFiles(50);
        Progress whole = new Progress(
                2,
                Map.of(1, Outcome.DONE, 3, Outcome.WRONG),
                Map.of(2, new Progress.Result(Outcome.WRONG, AnswersVersion.of(exercise))),
                Map.of());
        assertThat(ProgressFile.read(exercise)).isEqualTo(whole);

        ProgressFile.keepLastRun(exercise);
        Folders.delete(exercise.results());

        assertThat(ProgressFile.read(exercise)).isEqualTo(whole);
    }

    @Test
    void aReleasedRunThatIsOlderThanTheAnswersHoldsForNoVersionOfThem() throws IOException {
        storeReleasedFiles(200);

        assertThat(ProgressFile.read(exercise).inFiles().get(2).answers()).isEqualTo(AnswersVersion.UNKNOWN);
    }

    @Test
    void theVersionFollowsTheContentsOfEachFileAndNotItsDate() throws IOException {
        String first = AnswersVersion.of(exercise);
        date(exercise.answers(), 0);
        assertThat(AnswersVersion.of(exercise)).isEqualTo(first);

        List<String> versions = new ArrayList<>(List.of(first));
        for (Path edited : List.of(
                exercise.answers(), exercise.shellAnswers(), exercise.answers().resolveSibling("Help.java"))) {
            date(Files.writeString(edited, "other"), -1000);
            versions.add(AnswersVersion.of(exercise));
        }
        assertThat(versions).doesNotHaveDuplicates();
    }

    @Test
    void aSaveAfterTheCompilerRanIsNotWhatRuns() throws IOException {
        Path compiled = date(Files.createFile(exercise.root().resolve("Answers.class")), -50);
        assertThat(AnswersVersion.compiledInto(compiled, exercise)).isEqualTo(AnswersVersion.of(exercise));

        date(exercise.answers(), -10);
        assertThat(AnswersVersion.compiledInto(compiled, exercise)).isEqualTo(AnswersVersion.UNKNOWN);

        date(exercise.answers(), 3600);
        assertThat(AnswersVersion.compiledInto(compiled, exercise)).isEqualTo(AnswersVersion.of(exercise));
    }

    @Test
    void aLabFaultTakesNoResultAwayAndAWrongAnswerDoes() {
        Progress done = Progress.NONE.withResult(1, Outcome.DONE, "a");

        assertThat(done.withResult(1, Outcome.LAB_FAULT, "a")).isEqualTo(done);
        assertThat(done.withResult(1, Outcome.WRONG, "a").inFiles().get(1).outcome())
                .isEqualTo(Outcome.WRONG);
    }

    @Test
    void aDamagedFileIsNamedAndLeftAsItIs() throws IOException {
        Files.writeString(file, "{\"format\": 2, \"byHand\": {");

        assertThatThrownBy(() -> ProgressFile.keepLastRun(exercise))
                .hasMessageContainingAll(file.toString(), "Delete that file");
        assertThat(file).content().endsWith("{");
    }

    @Test
    void jvmsAndThreadsThatWriteAtOnceLoseNothing() throws Exception {
        List<Process> writers = new ArrayList<>();
        for (int first : List.of(0, WRITES)) {
            List<String> command = JavaCommand.with(JavaCommand.ownClassPath());
            command.addAll(List.of(Writer.class.getName(), exercise.root().toString(), Integer.toString(first)));
            writers.add(new ProcessBuilder(command).redirectErrorStream(true).start());
        }
        for (Process writer : writers) {
            assertThat(writer.inputReader().lines().filter("ready"::equals).findFirst())
                    .isPresent();
        }
        for (Process writer : writers) {
            writer.getOutputStream().close();
        }
        for (Process writer : writers) {
            assertThat(writer.waitFor()).isZero();
        }

        assertThat(ProgressFile.read(exercise).inFiles()).hasSize(2 * WRITES);
    }

    static final class Writer {
        public static void main(String[] args) throws IOException {
            ExerciseFolder exercise = new ExerciseFolder(Path.of(args[0]), NAME);
            ProgressFile.keepLastRun(exercise);
            System.out.println("ready");
            System.in.readAllBytes();
            int first = Integer.parseInt(args[1]);
            IntStream.range(first, first + WRITES).parallel().forEach(task -> {
                try {
                    ProgressFile.update(exercise, progress -> progress.withResult(task, Outcome.DONE, "a"));
                } catch (IOException e) {
                    throw new IllegalStateException(e);
                }
            });
        }
    }
}
