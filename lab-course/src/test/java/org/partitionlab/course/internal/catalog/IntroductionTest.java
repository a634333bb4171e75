package org.partitionlab.course.internal.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class IntroductionTest {
    static List<ExerciseFolder> exercises() {
        return ExerciseFolder.all(Path.of(".."));
    }

    @ParameterizedTest
    @MethodSource("exercises")
    void noLessonShowsAsciiDocMarks(ExerciseFolder exercise) {
        assertThat(Lesson.readByHand(exercise.lessonFile()).introduction())
                .startsWith(exercise.lesson().title())
                .contains("\nThe idea\n")
                .doesNotContain("xref:", "|===", "`", ":: ", "[source", "----", ":duration:", "== ", "[.");
    }

    @Test
    void listsTablesAndListingsKeepTheirShape() {
        assertThat(new Lesson(AdocPage.parse("a lesson", """
                        = Title
                        :duration: 5 minutes

                        Read the xref:../../docs/primer.adoc[primer].
                        It is _short_, unlike `+__consumer_offsets+`.

                        . *Look.* First.
                        . Second.

                        [cols="1,3"]
                        |===
                        |Label |Meaning

                        |`Isr` |In sync.
                        |===

                        [source,shell]
                        ----
                        ls *a* | wc

                        ls
                        ----

                        == Tasks

                        Hidden.
                        """)).introduction()).isEqualTo("""
                        Title

                          Read the primer (docs/primer.adoc). It is short, unlike __consumer_offsets.

                          1. Look. First.
                          2. Second.

                            Isr
                                In sync.

                              ls *a* | wc

                              ls

                        The whole lesson is a lesson
                        """);
    }
}
