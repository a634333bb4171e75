package org.partitionlab.classroom.internal.handin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.catalog.CourseFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.progress.AnswersVersion;
import org.partitionlab.course.internal.progress.HandTranscripts;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.runner.internal.study.ExerciseReset;
import org.partitionlab.support.internal.JsonFormat;

class HandInTest {
    private static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    @TempDir
    Path copy;

    private ExerciseFolder exercise;

    @BeforeEach
    void copyOneExercise() throws IOException {
        exercise = new ExerciseFolder(copy, "03-alter");
        Path own = ROOT.resolve("exercises/03-alter");
        for (String part : List.of("src/test", "stub")) {
            FileUtils.copyDirectory(
                    own.resolve(part).toFile(), exercise.folder().resolve(part).toFile());
        }
        Files.copy(own.resolve("README.adoc"), exercise.lessonFile());
        ExerciseReset.reset(exercise);
    }

    private String handIn(String name) throws IOException {
        return new HandIn(new CourseFolder(copy)).writeTo(copy.resolve(name));
    }

    @Test
    void itHoldsWhatWasEditedOrDoneByHandAndSaysWhatIsLeft() throws IOException {
        Files.writeString(exercise.shellAnswers(), "addPartitions() { :; }\n");
        Files.writeString(exercise.answers().resolveSibling("Helper.java"), "class Helper {}");
        HandTranscripts.keep(
                exercise, 1, List.of(new Entry.Command("kafka-topics.sh --alter", "", "", 0)), Verdict.DONE);
        ProgressFile.update(exercise, progress -> progress.withByHand(1, Outcome.DONE));
        HandTranscripts.keep(exercise, 1, List.of(), Verdict.wrong(Verdict.Kind.REQUIREMENT_NOT_MET, "later", null));

        String version = AnswersVersion.of(exercise);
        ProgressFile.update(exercise, progress -> progress.withResult(2, Outcome.WRONG, version));

        handIn("kim.zip");
        String said = handIn("kim.zip");

        assertThat(said)
                .containsIgnoringWhitespaces("03-alter: answers.sh; Helper.java; task 1 by hand: DONE")
                .containsIgnoringWhitespaces("Still TO DO: 03-alter: task 2 (WRONG) Not checked since your last edit")
                .containsIgnoringWhitespaces("only Answers.java is compiled");
        try (ZipFile zip = new ZipFile(copy.resolve("kim.zip").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName).map(name -> name.replaceFirst(".*/", "")))
                    .containsExactly("hand-in.json", "answers.sh", "Helper.java");
            Manifest manifest =
                    JsonFormat.MAPPER.readValue(zip.getInputStream(zip.getEntry("hand-in.json")), Manifest.class);
            assertThat(manifest.format()).isEqualTo(1);
            assertThat(manifest.byHand())
                    .singleElement()
                    .extracting(Manifest.ByHand::transcript)
                    .asString()
                    .contains("--alter", "=> DONE");
        }
    }

    @Test
    void withNoWorkOrOverAnotherFileNothingIsWritten() throws IOException {
        assertThatThrownBy(() -> handIn("kim.zip")).hasMessageContaining("nothing to hand in");

        Files.writeString(exercise.shellAnswers(), "growOrders() { :; }\n");
        Files.writeString(copy.resolve("photos.zip"), "mine");

        assertThatThrownBy(() -> handIn("photos.zip")).hasMessageContaining("exists already");
        assertThat(copy.resolve("photos.zip")).hasContent("mine");
    }
}
