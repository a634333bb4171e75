package org.partitionlab.handouts.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.course.internal.catalog.AdocPage;
import org.partitionlab.course.internal.catalog.AdocText;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.Role;
import org.partitionlab.support.internal.Adoc;
import org.partitionlab.support.internal.LabException;

/** Through the real Asciidoctor. */
@ExtendWith(SharedPublisher.class)
class PublisherIT {
    private static final List<String> MARKUP = List.of(
            "<b>",
            "{x}",
            "{empty}",
            "|",
            "include::x[]",
            "ifdef::a[]",
            "endif::[]",
            "\\",
            "*",
            "_",
            "`",
            "+",
            "++",
            "pass:[<i>]",
            "#",
            "^",
            "~",
            "[[a]]",
            "<<a>>",
            "<1>",
            "&amp;",
            "--",
            "----",
            "...",
            "(C)",
            "->",
            "::",
            ";;",
            "NOTE:",
            "1.",
            ".",
            "=",
            "//",
            "https://a.example",
            "a@b.example",
            "image:a[]",
            "\"",
            "가",
            "a",
            " ",
            " ");

    private static Publisher publisher;

    @TempDir
    Path folder;

    @BeforeAll
    static void start(Publisher shared) {
        publisher = shared;
    }

    private static List<String> samples(List<String> pieces) {
        Random random = new Random(3);
        return Stream.generate(() -> random.ints(1 + random.nextInt(5), 0, pieces.size())
                        .mapToObj(pieces::get)
                        .collect(joining()))
                .filter(text -> !text.isBlank())
                .limit(400)
                .toList();
    }

    /** What a browser would show for each element with this tag. A tag inside one would be left, and so be noticed. */
    private static List<String> shown(String adoc, String tag) {
        return Pattern.compile("(?s)<" + tag + ">(.*?)</" + tag + ">")
                .matcher(publisher.html("= T\n\n" + adoc, "sample"))
                .results()
                .map(element -> Pattern.compile("<|&#(\\d+);|&(lt|gt|amp);")
                        .matcher(element.group(1))
                        .replaceAll(found -> Matcher.quoteReplacement(
                                found.group(1) != null
                                        ? Character.toString(Integer.parseInt(found.group(1)))
                                        : Map.of("lt", "<", "gt", ">", "amp", "&")
                                                .getOrDefault(String.valueOf(found.group(2)), "<TAG"))))
                .toList();
    }

    private AdocPage read(String lesson) throws IOException {
        Path file = Files.writeString(folder.resolve("README.adoc"), "= Lesson\n\n== Goal\n\n" + lesson + "\n");
        return new PageReader(publisher, folder, Map.of(folder.resolve("primer.adoc"), "primer")).read(file);
    }

    @Test
    void anyTextStaysText() {
        List<String> texts = samples(MARKUP).stream()
                .map(text -> text.strip().replaceAll(" +", " "))
                .toList();

        assertThat(shown(texts.stream().map(Adoc::text).collect(joining("\n\n")), "p"))
                .isEqualTo(texts);
    }

    @Test
    void anyOutputStaysAsItWasPrinted() {
        List<String> pieces =
                Stream.concat(MARKUP.stream(), Stream.of("\n", "\n", "\n")).toList();
        List<String> outputs = samples(pieces).stream()
                .map(text -> text.replaceAll("(?m) +$", "").strip())
                .toList();

        assertThat(shown(
                        outputs.stream()
                                .map(output -> Adoc.listing("output", output))
                                .collect(joining()),
                        "pre"))
                .isEqualTo(outputs);
    }

    @Test
    void includesAreResolvedAndLinksPointAtHandouts() throws IOException {
        Files.writeString(folder.resolve("part.adoc"), "Included words.");
        Files.writeString(folder.resolve("primer.adoc"), "= Primer");

        assertThat(read("include::part.adoc[]\n\nSee xref:./primer.adoc[this] and xref:part.adoc[that].")
                        .section(Role.GOAL)
                        .text())
                .isEqualTo("Included words.\n\nSee xref:primer.adoc[this] and that.\n\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "include::absent.adoc[]",
                "See <<absent>>.",
                "See xref:absent.adoc[it].",
                "See <<absent.adoc#part,it>>.",
                "See xref:README.adoc#absent[it].",
                "image::absent.png[]"
            })
    void somethingMissingFailsWithTheFilesName(String lesson) {
        assertThatThrownBy(() -> read(lesson))
                .isInstanceOf(LabException.class)
                .hasMessageStartingWith("README.adoc: ")
                .hasMessageContaining("absent");
    }

    @Test
    void lettersThatThePdfLacksAreNamed() {
        assertThat(publisher.missingLetters("Überblick · Обзор · 파티션")).isEqualTo("파티션");
    }

    @Test
    void theManualsIncludesAndCrossReferencesHold() throws IOException {
        Path root = Path.of("").toAbsolutePath().getParent();
        try (Stream<Path> pages = Files.list(root.resolve("docs"))) {
            assertThat(pages.filter(page -> page.toString().endsWith(".adoc"))
                            .map(new PageReader(publisher, root, Map.of())::read))
                    .isNotEmpty()
                    .allSatisfy(page -> assertThat(page.body()).doesNotContain("include::"));
        }
    }

    @Test
    void aFileThatIsNoFontIsNamed() throws IOException {
        Path font = Files.writeString(folder.resolve("a.ttf"), "no font");

        assertThatThrownBy(() -> publisher.addFont(font))
                .hasMessageContaining("--pdf-font needs a single TrueType font");
    }

    @Test
    void aLessonThatNotepadSavedIsReadWithItsIncludes() throws IOException {
        Files.writeString(folder.resolve("part.adoc"), "Über");
        Path file = Files.writeString(
                folder.resolve("README.adoc"), "\uFEFF= Lesson\r\n\r\ninclude::part.adoc[]", StandardCharsets.UTF_16LE);

        assertThat(new PageReader(publisher, folder, Map.of()).read(file).body())
                .isEqualTo("Über\n\n");
    }

    @Test
    void everyExerciseMakesAHandoutInEachEdition() throws IOException {
        List<ExerciseFolder> course = ExerciseFolder.all(Samples.ROOT);
        Map<Path, String> names = new HashMap<>();
        course.forEach(exercise -> names.put(exercise.lessonFile(), exercise.name()));
        PageReader reader = new PageReader(publisher, Samples.ROOT, names);
        for (ExerciseFolder exercise : course) {
            Handout handout = Samples.handout(exercise, reader::read);
            for (Edition edition : Edition.values()) {
                Page page = handout.page(edition, true);

                assertThat(publisher.html(page.body(), page.name()))
                        .contains("<details>")
                        .doesNotContain("<p>[", "xref:");
            }
        }
    }

    static Stream<Path> pagesOfTheCourse() {
        Path root = Path.of("").toAbsolutePath().getParent();
        return Stream.of(
                        ExerciseFolder.all(root).stream().map(ExerciseFolder::lessonFile),
                        ExerciseFolder.all(root).stream()
                                .map(exercise -> exercise.solutionFolder().resolve("README.adoc")),
                        DrillFolder.all(root).stream().map(DrillFolder::lessonFile),
                        Stream.of(root.resolve("docs/primer.adoc"), root.resolve("docs/getting-started.adoc")))
                .flatMap(pages -> pages);
    }

    @ParameterizedTest
    @MethodSource("pagesOfTheCourse")
    void linksHoldAndCodeIsPrintedAsTypedWithNoMarkOfARole(Path page) throws IOException {
        String prose = Files.readString(page).replaceAll("(?ms)^----$.*?^----$|(?<= )\"`[^`\n]*`\"", "");
        List<String> typed = Pattern.compile("`([^`\n]+)`")
                .matcher(prose)
                .results()
                .map(code -> AdocText.plain(code.group()))
                .toList();

        AdocPage read = new PageReader(publisher, Path.of("").toAbsolutePath().getParent(), Map.of()).read(page);

        assertThat(shown(read.title() + "\n\n" + read.body(), "code")).containsAll(typed);
        assertThat(publisher.html(read.body(), read.file())).doesNotContain("[.in-file]", ".#<");
    }

    @Test
    void anArrowAStarAndDotsInCodeStayAsTheyAre() throws IOException {
        assertThat(shown(
                        read("Use `line -> line`, `*a*` and `b...`, but \"`quote`\".")
                                .body(),
                        "code"))
                .containsExactly("line -> line", "*a*", "b...");
    }
}
