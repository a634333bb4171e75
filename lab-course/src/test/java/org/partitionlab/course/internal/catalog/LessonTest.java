package org.partitionlab.course.internal.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LessonTest {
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
