package org.partitionlab.classroom.internal.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.course.internal.catalog.CourseFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.support.internal.Pom;

/** What {@code ./lab init} writes, for several choices of exercises. */
class StudentCopyTest {
    private static final CourseFolder COURSE = new CourseFolder(Path.of(".."));
    private static final Pattern LINK =
            Pattern.compile("(?:xref:|link:|image::?|include::)([^\\s\\[#]+)\\S*?\\[|]\\(([^)#]+)|<<([^,>#]+\\.adoc)");

    @TempDir
    Path copy;

    private static List<String> found(Pattern pattern, Path file) throws IOException {
        return pattern.matcher(Files.readString(file))
                .results()
                .flatMap(match -> Stream.iterate(1, group -> group <= match.groupCount(), group -> group + 1)
                        .flatMap(group -> Stream.ofNullable(match.group(group))))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"3,6", "16", "13,7,1", "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16"})
    void theReadmesCommandsAreForTheFirstExerciseAndNoLinkIsDead(String choice) throws IOException {
        List<ExerciseFolder> chosen = COURSE.exercises(List.of(choice.split(",")));
        StudentCopy.write(COURSE.root(), copy, chosen);
        String first = chosen.get(0).name();
        Path readme = copy.resolve("README.md");

        assertThat(found(Pattern.compile("\\./lab try (\\S+)"), readme))
                .map(name -> ExerciseFolder.named(copy, name).name())
                .containsExactly(first);
        assertThat(found(Pattern.compile("mvn test -pl (\\S+)"), readme)).containsExactly("exercises/" + first);
        assertThat(copy.resolve("exercises/pom.xml")).content().contains("<module>" + first + "</module>");
        try (Stream<Path> files = Files.walk(copy)) {
            assertThat(files.filter(file -> file.toString().matches(".*\\.(adoc|md)"))
                            .filter(file -> !copy.relativize(file).toString().startsWith("lab-")))
                    .hasSizeGreaterThan(chosen.size())
                    .allSatisfy(page -> assertThat(found(LINK, page))
                            .as("the links of %s", page)
                            .allMatch(link -> link.contains("://") || Files.exists(page.resolveSibling(link))));
        }
    }

    @Test
    void aChoiceOfExercisesIsAWholeCourseWithNoAnswersAndNoModuleThatItLacks() throws IOException {
        StudentCopy.write(COURSE.root(), copy, COURSE.exercises(List.of("3", "6")));

        assertThat(new CourseFolder(copy).exercise("3").next().map(ExerciseFolder::name))
                .contains("06-rebalance");
        assertThat(copy.resolve("README.md")).content().contains("exercises/03-alter/README.adoc");
        assertThat(copy.resolve("docs/images/live.png")).exists();
        assertThat(List.of("solutions", "config/released", "lab-runner/src/test"))
                .allSatisfy(name -> assertThat(copy.resolve(name)).doesNotExist());
        try (Stream<Path> files = Files.walk(copy.resolve("drills"))) {
            assertThat(files)
                    .hasSizeGreaterThan(8)
                    .map(file -> copy.relativize(file).toString())
                    .allMatch(
                            name -> name.matches("drills(/shared(/.*java)?|/\\d\\d(/README.adoc|/DrillTest.java)?)?"));
        }
        assertThat(Pom.read(copy.resolve("exercises/pom.xml")).modules()).containsExactly("03-alter", "06-rebalance");
        assertThat(Pom.read(copy.resolve("pom.xml")).modules())
                .containsAll(Stream.of(COURSE.root().toFile().list())
                        .filter(name -> name.startsWith("lab-")
                                && Files.exists(COURSE.root().resolve(name + "/pom.xml")))
                        .toList())
                .contains("exercises")
                .doesNotContain("drills")
                .allSatisfy(
                        module -> assertThat(copy.resolve(module + "/pom.xml")).exists());
    }

    @Test
    void anExerciseThatTheInstructorCommentedOutIsListedInTheCopyAndTheCommentStays() throws IOException {
        Path course = copy.resolve("course");
        StudentCopy.write(COURSE.root(), course, COURSE.exercises(List.of("3", "6")));
        String comment = "<!-- <module>06-rebalance</module> -->";
        Path pom = course.resolve("exercises/pom.xml");
        Files.writeString(pom, Files.readString(pom).replace("<module>06-rebalance</module>", comment));

        StudentCopy.write(course, copy.resolve("student"), new CourseFolder(course).exercises(List.of("6")));

        assertThat(Pom.read(copy.resolve("student/exercises/pom.xml")).modules())
                .containsExactly("06-rebalance");
        assertThat(copy.resolve("student/exercises/pom.xml")).content().contains(comment);
    }

    @Test
    void aDeadLinkKeepsItsWordsAndOtherLinksStay() throws IOException {
        Files.createFile(copy.resolve("here.adoc"));
        String kept = "xref:here.adoc#top[here], xref:top[above], link:https://kafka.apache.org/[Kafka], ";
        Path page =
                Files.writeString(copy.resolve("page.adoc"), kept + "xref:../04-shrink/README.adoc#_goal[it costs $1]");

        StudentCopy.removeDeadLinks(page);

        assertThat(page).hasContent(kept + "it costs $1");
    }
}
