package org.partitionlab.classroom.internal.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.classroom.internal.marking.TaskMark.Result;

class FeedbackTest {
    private static final StudentMarks UNMARKED = student(
            "kim", Result.NOT_MARKED, new Note.NotUsed(List.of("a.rar"), Reason.OTHER_ARCHIVE), new Note.Late());

    private static StudentMarks student(String name, Result result, Note... notes) {
        return new StudentMarks(
                name, List.of(new TaskMark("task 1", "Grow", result, "", true, "", "")), List.of(notes), List.of(), 0);
    }

    @Test
    void theClassIsSummedUpOnlyFromWhatWasMarked() {
        assertThat(Feedback.ofTheClass(List.of(UNMARKED))).isEqualTo("No task was marked.\n");
        assertThat(Feedback.ofTheClass(List.of(UNMARKED, student("lee", Result.DONE))))
                .contains("leaves out the work that was not marked");
        assertThat(Feedback.ofTheClass(List.of(UNMARKED, student("lee", Result.WRONG))))
                .contains("most of the class did not earn", "1 of 1");
    }

    @Test
    void eachStudentWithNoTotalIsNamedWithTheCause() {
        assertThat(Feedback.ofTheUnmarked(List.of(UNMARKED, student("lee", Result.WRONG))))
                .contains("1 student has", "kim: not marked: a.rar: only zip archives")
                .doesNotContain("lee", "late");
    }

    @Test
    void aWrongAnswerIsNoZeroWhileOtherWorkForItIsUnread() {
        assertThat(new TaskMark("", "", Result.WRONG, "", false, "", "").mark()).isEqualTo(TaskMark.Mark.UNKNOWN);
        assertThat(new TaskMark("", "", Result.DONE, "", false, "", "").mark()).isEqualTo(TaskMark.Mark.EARNED);
    }

    @Test
    void aPageHasNoSuspicionAndNoClassmateAndAStudentsTextStaysText(@TempDir Path folder) throws IOException {
        List<Note> notes = List.of(
                new Note.Chosen("03-alter", List.of("<i>.sh"), List.of()),
                new Note.FromSolutions("03-alter"),
                new Note.Whose("mo", List.of("classmate")),
                new Note.Undecided("03-alter", List.of("classmate.sh")));
        TaskMark task =
                new TaskMark("task 1", "Grow", Result.WRONG, "<script>", true, "$ <u>", "./lab run 03-alter --seed 7");

        StudentPage.write(folder.resolve("kim.html"), new StudentMarks("<b>", List.of(task), notes, List.of(), 0));

        assertThat(folder.resolve("kim.html"))
                .content()
                .contains(
                        "Feedback for &lt;b&gt;",
                        "used &lt;i&gt;.sh",
                        "<pre>&lt;script&gt;</pre>",
                        "class=\"bad\"",
                        "<pre>$ &lt;u&gt;</pre>",
                        "./lab run 03-alter --seed 7")
                .doesNotContain("<b>", "<i>", "<script>", "solutions", "classmate");
    }

    @Test
    void aPageSaysThatUnmarkedWorkIsNoTotal(@TempDir Path folder) throws IOException {
        StudentPage.write(folder.resolve("kim.html"), UNMARKED);

        assertThat(folder.resolve("kim.html"))
                .content()
                .contains("1 task has no mark yet", "a.rar")
                .doesNotContain("class=\"bad\"");
    }
}
