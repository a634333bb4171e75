package org.partitionlab.handouts.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.partitionlab.course.internal.catalog.AdocPage;
import org.partitionlab.course.internal.catalog.AdocText;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** How a lesson, its notes and its runs are joined. */
class HandoutTest {
    private static String alter(Edition edition, boolean hintsOnPaper, UnaryOperator<String> edit) throws IOException {
        return Samples.handout(
                        ExerciseFolder.named(Samples.ROOT, "3"),
                        file -> AdocPage.parse("README.adoc", edit.apply(AdocText.read(file))))
                .page(edition, hintsOnPaper)
                .body();
    }

    private static String alter(Edition edition) throws IOException {
        return alter(edition, true, adoc -> adoc);
    }

    private static String section(String adoc, String heading) {
        return adoc.substring(adoc.indexOf("== " + heading + "\n")).split("\n== ", 2)[0];
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "STUDENT; Goal, Before you read on, The idea, Walkthrough, Tasks, Command summary,"
                        + " Further reading, Hints",
                "INSTRUCTOR; Teaching plan, Goal, Before you read on, The idea, Walkthrough, Tasks, Command summary,"
                        + " Further reading, Hints, Solution, Known wrong answers, Points for discussion"
            })
    void eachEditionHasItsSectionsInOrder(Edition edition, String headings) throws IOException {
        assertThat(alter(edition).lines().filter(line -> line.startsWith("== ")).map(line -> line.substring(3)))
                .containsExactly(headings.split(", "));
    }

    @Test
    void onlyTheInstructorSeesWhatTheSolutionDoes() throws IOException {
        assertThat(alter(Edition.STUDENT)).contains("todo()").doesNotContain("--the-solution", "WRONG");
        assertThat(alter(Edition.INSTRUCTOR)).contains("--the-solution", "WRONG  ");
    }

    @Test
    void aPredictionHasRoomBeforeTheIdeaAndNoPicture() throws IOException {
        String adoc = alter(Edition.STUDENT);

        assertThat(section(adoc, "Before you read on"))
                .containsOnlyOnce("This is task")
                .contains("This is task 3.")
                .doesNotContain("Your function");
        assertThat(section(adoc, "Tasks").split("=== Task"))
                .extracting(task -> task.contains("image:data"))
                .containsExactly(false, true, true, false);
    }

    @Test
    void theRoleMakesAPredictionAndTheTitleDoesNot() throws IOException {
        assertThat(alter(Edition.STUDENT, true, adoc -> adoc.replace("Task 3: Predict", "Aufgabe 3: Rate")))
                .contains("*Rate which keys change partition.* This is task 3.");
        assertThat(alter(Edition.STUDENT, true, adoc -> adoc.replace("[.prediction]", "[.task]")))
                .doesNotContain("Before you read on");
    }

    @Test
    void aLessonWithStandardHeadingsAndNoMarksGivesTheSameHandout() throws IOException {
        String unmarked =
                alter(Edition.INSTRUCTOR, true, adoc -> adoc.replaceAll("\\[\\.(?!prediction)\\w+]\n(?===)", ""));

        assertThat(unmarked).isEqualTo(alter(Edition.INSTRUCTOR));
    }

    @Test
    void theSummaryHasEachCommandThatSucceededAndEachFileThatIsWrittenByHand() throws IOException {
        assertThat(section(alter(Edition.STUDENT), "Command summary")).contains("""
                ----
                # Move orders
                kafka-topics.sh --list
                kafka-topics.sh --list
                cat > plan.json <<'EOF'
                {}
                EOF
                settle
                ----
                """);
    }

    @Test
    void hintsCanBeKeptOffPaper() throws IOException {
        assertThat(alter(Edition.STUDENT)).doesNotContain("ifndef");
        assertThat(alter(Edition.STUDENT, false, adoc -> adoc))
                .contains("ifndef::backend-pdf[]\n== Hints")
                .endsWith("endif::[]\n\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {":duration:.*\\n; :duration: 30 minutes", "\\[.reading]\\n.*; [.reading]"})
    void aLessonIsToldWhatItLacks(String removed, String advice) {
        assertThatThrownBy(() -> alter(Edition.STUDENT, true, adoc -> adoc.replaceFirst(removed, "")))
                .hasMessageStartingWith("README.adoc ")
                .hasMessageContaining(advice);
    }

    @Test
    void aPageLinksToItsNeighboursAndTheirTitlesStayText() throws IOException {
        List<Page> pages = List.of(new Page("a", "<b> & `c`", "", ""), new Page("b", "B", "", ""));
        Documents documents = new Documents(Samples.options("Lab", false), Edition.STUDENT, "4.4.0", pages);

        assertThat(documents.linked(pages.get(0), "</body>"))
                .startsWith("<nav><a href=\"index.html\">Index</a><a href=\"b.html\">Next: B</a></nav><script>");
        assertThat(documents.linked(pages.get(1), "</body>"))
                .startsWith("<nav><a href=\"a.html\">Previous: &lt;b&gt; &amp; c</a>")
                .contains("Index</a></nav>");
    }
}
