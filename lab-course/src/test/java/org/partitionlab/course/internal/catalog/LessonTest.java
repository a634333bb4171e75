package org.partitionlab.course.internal.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.course.internal.catalog.AdocPage.Part;

class LessonTest {
    private static final String GERMAN = """
            = Wachsen

            [.idea]
            == Die Idee

            Schlüssel wandern.

            [.tasks]
            == Aufgaben

            [#raten.prediction]

            === Aufgabe 2: Rate: wohin?

            Sag es.
            [.in-file]#Deine Funktion bekommt den Schlüssel.#

            [.hints]
            == Hinweise

            [.hints]
            === Zu Aufgabe 2

            . Teile.

            [.debrief]
            == Danach

            Fertig.
            """;

    private static void requireTheGermanLesson(Lesson lesson) {
        assertThat(lesson.introduction())
                .startsWith("Wachsen\n\nDie Idee\n\n  Schlüssel wandern.\n\nThe whole lesson is ");
        assertThat(lesson.tasks()).isEqualTo(Map.of(2, "Rate: wohin?"));
        assertThat(lesson.texts()).isEqualTo(Map.of(2, "Sag es."));
        assertThat(lesson.hints()).isEqualTo(Map.of(2, List.of("Teile.")));
        assertThat(lesson.debrief()).isEqualTo("Fertig.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void rolesDecideInAnyLanguageHoweverTheFileWasSaved(String encoding, @TempDir Path folder) throws IOException {
        String saved = "\uFEFF" + GERMAN.strip().replace("\n", " \t\r\n");

        requireTheGermanLesson(
                Lesson.readByHand(Files.writeString(folder.resolve("README.adoc"), saved, Charset.forName(encoding))));
    }

    @Test
    void aLetterOfAnOldCodePageLosesNoTask(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("README.adoc"), GERMAN, StandardCharsets.ISO_8859_1);

        assertThat(Lesson.read(file).tasks()).containsOnlyKeys(2);
    }

    @Test
    void marksOfEmphasisGoAndStarsInCodeStay() {
        assertThat(AdocText.plain("*Try* `ls *a* _b_ c`, ``+*d* e+`` and xref:top[this], _once_."))
                .isEqualTo("Try ls *a* _b_ c, *d* e and this, once.");
    }

    @Test
    void aPartKnowsItsLineAndKeepsItsAnchor() {
        assertThat(AdocPage.parse("a lesson", GERMAN).subsections())
                .extracting(Part::role, Part::line, Part::style)
                .containsExactly(tuple(Role.PREDICTION, 13, "[#raten]\n"), tuple(Role.HINTS, 22, ""));
    }

    @ParameterizedTest
    @CsvSource({
        "'', Task 1: Grow, TASK",
        "'', Task 1: Predict the leader, TASK",
        "[.prediction], Task 1: Guess the leader, PREDICTION",
        "[.task.prediction], Task 1: Guess the leader, PREDICTION",
        "'', Hints for task 1, HINTS",
        "'', Step 1: Look, NONE",
        "[.taskbar], Step 1: Look, NONE",
        "[.goal], The idea, GOAL",
        "'', The idea, IDEA",
        "'', Debrief, DEBRIEF"
    })
    void aMarkGivesTheRoleAndAStandardHeadingNeedsNone(String mark, String heading, Role role) {
        AdocPage page = AdocPage.parse("a lesson", "= Title\n\n" + mark + "\n== " + heading + "\n");

        assertThat(page.top().parts()).extracting(Part::role).containsExactly(role);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "xref:../a/b.adoc#top[the words]; ../a/b.adoc|top|the words",
                "link:b.sh[]; b.sh||",
                "<<b.adoc#top,the words>>; b.adoc|top|the words",
                "<<b.adoc#,the words>>; b.adoc||the words",
                "<<top>> xref:top[above]; <<top>> xref:top[above]",
                "link:https://kafka.apache.org/[Kafka]; link:https://kafka.apache.org/[Kafka]",
                "link:mailto:a@b.example[us]; link:mailto:a@b.example[us]",
                "'----\nxref:b.adoc[shown]\n----'; '----\nxref:b.adoc[shown]\n----'"
            })
    void onlyLinksToFilesAreLinks(String adoc, String read) {
        assertThat(AdocText.replaceLinks(adoc, link -> String.join("|", link.file(), link.anchor(), link.words())))
                .isEqualTo(read);
    }

    @Test
    void titlesAndHintsAreReadAsPlainTextAndListingsAreSkipped(@TempDir Path folder) throws IOException {
        String text = """
                \uFEFF= Growing
                :duration: 5 minutes

                == Tasks

                === Task 1: Grow `orders`

                ----
                === Task 7: Only shown
                ----

                ////
                === Task 8: Put aside
                ////

                == Hints

                === Hints for task 1

                . Use `+a -> b+`,
                and go on.
                . Then `--alter`.
                """;

        Lesson lesson = Lesson.read(Files.writeString(folder.resolve("README.adoc"), text.replace("\n", "\r\n")));

        assertThat(lesson.title()).isEqualTo("Growing");
        assertThat(lesson.tasks()).isEqualTo(Map.of(1, "Grow orders"));
        assertThat(lesson.hints()).isEqualTo(Map.of(1, List.of("Use a -> b, and go on.", "Then --alter.")));
    }

    @Test
    void whatIsMarkedAsBeingAboutTheAnswerFilesIsLeftOutByHand(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("README.adoc"), """
                = Growing
                :needs: 1, 09

                == Tasks

                === Task 1: Grow

                Grow a topic.
                [.in-file]#Your function gets
                its name.#
                Keep its records.

                == Hints

                === Hints for task 1

                . Count. [.in-file]#`+${#1}+` is the length.# In Java, too.
                """.replace("\n", "\r\n"));

        Lesson whole = Lesson.read(file);
        Lesson byHand = Lesson.readByHand(file);

        assertThat(whole.texts()).containsEntry(1, "Grow a topic. Your function gets its name. Keep its records.");
        assertThat(whole.hints()).containsEntry(1, List.of("Count. ${#1} is the length. In Java, too."));
        assertThat(byHand.texts()).containsEntry(1, "Grow a topic. Keep its records.");
        assertThat(byHand.hints()).containsEntry(1, List.of("Count. In Java, too."));
        assertThat(whole.needs()).containsExactly("01", "09");
    }
}
