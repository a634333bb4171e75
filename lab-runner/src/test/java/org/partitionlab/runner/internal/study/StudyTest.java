package org.partitionlab.runner.internal.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.catalog.CourseFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.console.VerdictText;
import org.partitionlab.course.internal.progress.AnswersVersion;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.runner.internal.UntouchedCourse;
import org.partitionlab.support.internal.Folders;

/** Progress, hints and starting over, in a student's copy. */
class StudyTest {
    private CourseFolder course;
    private ExerciseFolder alter;

    @BeforeEach
    void copyTheCourse(@TempDir Path folder) throws IOException {
        UntouchedCourse.writeTo(folder);
        course = new CourseFolder(folder);
        alter = course.exercise("alter");
    }

    private static void record(ExerciseFolder exercise, Verdict verdict) throws IOException {
        String answers = AnswersVersion.of(exercise);
        for (int task : exercise.lesson().tasks().keySet()) {
            ProgressFile.update(exercise, progress -> progress.withResult(task, verdict.outcome(), answers));
        }
    }

    @Test
    void anEditAfterARunMakesItsResultsStale() throws IOException {
        record(alter, Verdict.DONE);
        assertThat(ProgressText.of(course, VerdictText.PLAIN))
                .contains("  DONE       1 Grow orders", "  not run    1 ", "\n3 of ");

        Files.writeString(alter.answers(), "// edited");

        assertThat(ProgressText.of(course, VerdictText.PLAIN))
                .contains("  not run    1 Grow orders", "was DONE; that is older than your answer", "\n0 of ")
                .doesNotContain("  DONE ");

        Files.write(alter.answers(), Files.readAllBytes(alter.stub()));

        assertThat(ProgressText.of(course, VerdictText.PLAIN)).contains("\n3 of ");
    }

    @Test
    void afterAnEditTheHintIsForATaskThatWasNotDone() throws IOException {
        String answers = AnswersVersion.of(alter);
        ProgressFile.update(alter, progress -> progress.withResult(1, Outcome.DONE, answers));
        Files.writeString(alter.shellAnswers(), "# edited");

        assertThat(ExerciseProgress.of(alter).openTasks()).containsExactly(2, 3, 1);
    }

    @Test
    void aTaskThatIsDoneByHandStillShowsTheVerdictOnTheFile() throws IOException {
        record(alter, Verdict.toDo("here"));
        ProgressFile.update(alter, progress -> progress.withByHand(1, Outcome.DONE));

        assertThat(ProgressText.of(course, VerdictText.PLAIN))
                .containsPattern("DONE +1 Grow orders.*by hand; TO DO in your file");
    }

    @Test
    void colourFollowsTheVerdictAndChangesNoText() throws IOException {
        record(alter, Verdict.toDo("here"));
        String coloured = ProgressText.of(course, VerdictText.COLOURED);

        assertThat(coloured).contains("\u001B[1;33mTO DO\u001B[0m");
        assertThat(VerdictText.withoutColour(coloured)).isEqualTo(ProgressText.of(course, VerdictText.PLAIN));
    }

    @Test
    void theNextExerciseIsALaterUnfinishedOneOrElseAnEarlierOne() throws IOException {
        List<ExerciseFolder> all = course.exercises();
        record(all.get(3), Verdict.DONE);
        record(all.get(0), Verdict.DONE);

        assertThat(ExerciseProgress.nextAfter(course, all.get(2))).contains(all.get(4));
        assertThat(ExerciseProgress.nextAfter(course, all.get(all.size() - 1))).contains(all.get(1));
    }

    @Test
    void hintsComeOneAtATimeAndAResetForgetsThemButNotTheWork() throws IOException {
        assertThat(Hints.showNext(alter, 1, alter.lesson()))
                .contains("Hint 1 of 2")
                .doesNotContain("Hint 2");
        Folders.delete(alter.folder().resolve("target"));
        assertThat(Hints.showNext(alter, 1, alter.lesson())).contains("Hint 1 of 2", "Hint 2 of 2");
        Files.writeString(alter.answers(), "my work");

        assertThat(ExerciseReset.reset(alter).get(0)).hasContent("my work");
        assertThat(ExerciseReset.reset(alter)).isEmpty();
        assertThat(alter.answers()).hasSameBinaryContentAs(alter.stub());
        assertThat(Hints.showNext(alter, 1, alter.lesson())).doesNotContain("Hint 2");
    }
}
