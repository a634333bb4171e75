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
    void aDeadLinkKeepsItsWordsAndOtherLinksStay() throws IOException {
        Files.createFile(copy.resolve("here.adoc"));
        String kept = "xref:here.adoc#top[here], xref:top[above], link:https://kafka.apache.org/[Kafka], ";
        Path page =
                Files.writeString(copy.resolve("page.adoc"), kept + "xref:../04-shrink/README.adoc#_goal[it costs $1]");

        DeadLinks.removeFrom(page);

        assertThat(page).hasContent(kept + "it costs $1");
    }
}
