package org.partitionlab.classroom.internal.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.classroom.internal.marking.Sorted.ALTER;
import static org.partitionlab.classroom.internal.marking.Sorted.CREATE;
import static org.partitionlab.classroom.internal.marking.Sorted.FAILOVER;
import static org.partitionlab.classroom.internal.marking.Sorted.java;
import static org.partitionlab.classroom.internal.marking.Sorted.script;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** Which of one student's files are run. */
class WorkTest {
    @Test
    void theLatestAttemptWinsAlsoInTheOtherLanguage() {
        Sorted sorted = Sorted.of(new Tree()
                .with(
                        "Lab_ann_attempt_2026-03-01-09-00-00_Answers.java",
                        Sorted.java(Sorted.ALTER, "old").replace("{}", "{ int x; }"))
                .with("Lab_ann_attempt_2026-03-02-09-00-00_answers.sh", Sorted.script(Sorted.ALTER, "new")));

        assertThat(sorted.used("ann", Sorted.ALTER)).isEqualTo("new");
        assertThat(sorted.notes("ann")).contains("and not Lab_ann_attempt_2026-03-01");
    }

    private static final String SHARED = "createPayments() { :; }\n# ";

    private final Tree tree = new Tree().with("lee/", "");

    private Sorted sorted() {
        return Sorted.of(tree);
    }

    private List<String> used(String student) {
        Sorted sorted = sorted();
        return Sorted.MARKED.stream()
                .map(exercise -> sorted.used(student, exercise))
                .toList();
    }

    @Test
    void eachSolutionOfTheCourseAnswersItsOwnExerciseAndNoOther() throws IOException {
        for (ExerciseFolder exercise : ExerciseFolder.all(Sorted.ROOT)) {
            for (Path file : List.of(exercise.solution(), exercise.shellSolution())) {
                assertThat(Sorted.SYLLABUS
                                .read(Files.readString(file), FileKind.PLAIN, List.of("x"))
                                .fits())
                        .as("%s", file)
                        .containsOnlyKeys(exercise);
            }
        }
    }

    @Test
    void twoScriptsThatShareAFunctionGoEachToItsOwnExercise() {
        tree.with("kim_101_501_answers.sh", script(CREATE, "two"))
                .with("kim_101_502_answers-1.sh", script(FAILOVER, "eleven"));

        assertThat(used("kim (101)")).containsExactly("two", "0", "eleven");
    }

    @Test
    void oneScriptMayAnswerSeveralExercises() {
        tree.with("kim/all.sh", script(CREATE, "\n") + script(ALTER, "all"));

        assertThat(used("kim")).containsExactly("all", "all", "0");
    }

    @Test
    void aHelperWithTheNameOfAnotherExercisesFunctionDisplacesNothing() {
        tree.with("kim/answers.sh", script(FAILOVER, "eleven"))
                .with("kim/answers (1).sh", "acks() { :; }\nkeyMoves() { :; }\n" + script(ALTER, "three"));

        assertThat(used("kim")).containsExactly("0", "three", "eleven");
    }

    @ParameterizedTest
    @CsvSource({
        "02-create/answers.sh, 11-failover/answers.sh, a, b",
        "ex2.sh, failover.sh, a, b",
        "answers.sh, answers-2.sh, ?, ?"
    })
    void scriptsWithOnlyTheSharedFunctionAreToldApartByNameOrNotAtAll(String a, String b, String two, String eleven) {
        tree.with("kim/" + a, SHARED + "a").with("kim/" + b, SHARED + "b");

        assertThat(used("kim")).containsExactly(two, "0", eleven);
    }

    @ParameterizedTest
    @CsvSource({
        "Answers (2).java, Answers.java",
        "Answers (10).java, Answers (9).java",
        "Answers-1.java, Answers.java",
        "work (1).zip/Answers.java, work.zip/Answers.java",
        "exercises/03-alter/Answers.java, Answers (2).java",
        "src/Answers.java, backup/Answers-1.java.txt",
        "Answers.java, solutions/03-alter/Answers.java",
        "new/Answers.java, old/Answers.java",
        "v10/Answers.java, v9/Answers.java",
        "2026-03-08/Answers.java, 2026-03-01/Answers.java",
        "Answers.java, Answers copy.java"
    })
    void whereFilesCompeteTheNoteSaysWhichWasUsed(String winner, String loser) {
        Sorted sorted =
                Sorted.of(tree.with("kim/" + winner, java(ALTER, "winner")).with("kim/" + loser, java(ALTER, "loser")));

        assertThat(sorted.used("kim", ALTER)).isEqualTo("winner");
        assertThat(sorted.notes("kim")).isEqualTo("03-alter: used " + winner + ", and not " + loser);
    }

    @Test
    void anEditedFileWinsOverAnUntouchedOneInTheUsualPlace() throws IOException {
        tree.with("kim/exercises/03-alter/answers.sh", "# By Kim\n" + Files.readString(ALTER.shellStub()))
                .with("kim/mine.sh", script(ALTER, "mine"));

        assertThat(used("kim")).containsExactly("0", "mine", "0");
    }

    @Test
    void aFolderCalledSolutionsCountsOnlyAloneAndTheStudentIsNotAccused() throws IOException {
        tree.with("kim/solutions/Answers.java", java(ALTER, "kim"))
                .with("park/solutions/03-alter/Answers.java", java(ALTER, "ours"))
                .with("park/exercises/03-alter/answers.sh", Files.readString(ALTER.shellStub()));

        Sorted sorted = sorted();

        assertThat(sorted.used(ALTER)).containsEntry("kim", "kim").containsEntry("park", "stub");
        assertThat(sorted.rows().get("kim").notes())
                .filteredOn(note -> !(note instanceof Note.ForTheStudent))
                .containsExactly(new Note.FromSolutions("03-alter"));
    }

    @Test
    void anExerciseThatIsSpreadOverTwoScriptsIsNotGivenHalfItsMarks() {
        tree.with("kim/task1.sh", script(ALTER, "one")).with("kim/task3.sh", "keyMoves() { :; }");

        assertThat(used("kim")).containsExactly("0", "?", "0");
        assertThat(sorted().notes("kim")).contains("nothing tells which of task1.sh, task3.sh to use");
    }

    @Test
    void aFileThatCannotBeReadCastsDoubtOnlyOnWhatItCouldAnswer() {
        tree.with("kim/03-alter/answers.sh", new byte[1])
                .with("kim/03-alter/Answers.java", java(ALTER, "kim"))
                .with("park/Answers.java", java(ALTER, "park"))
                .with("park/answers.pdf", "");

        Sorted sorted = sorted();

        assertThat(sorted.rows().get("kim").choice(ALTER).complete()).isFalse();
        assertThat(sorted.used("kim", CREATE)).isEqualTo("0");
        assertThat(sorted.rows().get("park").choice(ALTER).complete()).isTrue();
        assertThat(sorted.used("park", CREATE)).isEqualTo("?");
    }
}
