package org.partitionlab.runner.internal.byhand;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.course.internal.catalog.AdocPage;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.Lesson;

class LessonTextTest {
    static List<ExerciseFolder> exercises() {
        return ExerciseFolder.all(Path.of(".."));
    }

    @ParameterizedTest
    @MethodSource("exercises")
    void noLessonShowsAsciiDocMarks(ExerciseFolder exercise) throws IOException {
        assertThat(LessonText.of(exercise))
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

                        """);
    }
}
