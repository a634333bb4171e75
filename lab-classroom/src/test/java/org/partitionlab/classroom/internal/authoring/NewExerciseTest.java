package org.partitionlab.classroom.internal.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** What {@code ./lab new} does to the poms, and what {@code ./lab check} requires of them. */
class NewExerciseTest {
    private static final Path COURSE = Path.of("").toAbsolutePath().getParent();

    @TempDir
    Path root;

    /** A course with no exercise yet. */
    static void writeParentPoms(Path root) throws IOException {
        for (String folder : List.of("exercises", "solutions")) {
            Files.copy(
                    COURSE.resolve(folder).resolve("pom.xml"),
                    Files.createDirectory(root.resolve(folder)).resolve("pom.xml"));
        }
    }

    static void replace(Path file, String old, String by) throws IOException {
        assertThat(file).content().contains(old);
        Files.writeString(file, Files.readString(file).replace(old, by));
    }

    @BeforeEach
    void writeTheCourse() throws IOException {
        writeParentPoms(root);
    }

    @ParameterizedTest
    @CsvSource({"exercises", "solutions"})
    void itAddsOneLineToTheParentAndWritesAPomLikeTheOthers(String kind) throws IOException {
        Path parent = root.resolve(kind).resolve("pom.xml");
        String last = "    <module>16-disks</module>\n";
        replace(parent, last, "    <!-- Not this term. -->\n" + last);
        String before = Files.readString(parent);

        NewExercise.write(root, "16-quotas");

        assertThat(parent).hasContent(before.replace(last, last + last.replace("disks", "quotas")));
        assertThat(parent.resolveSibling("16-quotas/pom.xml"))
                .hasContent(Files.readString(COURSE.resolve(kind + "/16-disks/pom.xml"))
                        .replace("disks", "quotas"));
    }

    @Test
    void itComesLastUnlessItHasANumberAndIsNotWrittenTwice() throws IOException {
        NewExercise.write(root, "03-first");

        assertThat(NewExercise.write(root, "client-quotas").name()).isEqualTo("04-client-quotas");
        assertThatThrownBy(() -> NewExercise.write(root, "client-quotas")).hasMessageContaining("Nothing was written");
    }

    @Test
    void theCheckIgnoresWhatMacOsLeavesAndReadsAStubInAnOldCodePage() throws IOException {
        ExerciseFolder exercise = NewExercise.write(root, "quotas");
        Files.write(exercise.testClass().resolveSibling("._Methods.java"), new byte[1]);
        Files.write(exercise.solutionFolder().resolve("wrong/._2-adds.java"), new byte[1]);
        Files.writeString(exercise.stub(), "// Größe\n", StandardCharsets.ISO_8859_1, StandardOpenOption.APPEND);

        assertThat(FileRules.faultsOf(exercise)).isEmpty();
    }

    @Test
    void nothingIsWrittenIfAParentPomIsBroken() throws IOException {
        replace(root.resolve("solutions/pom.xml"), "</modules>", "");

        assertThatThrownBy(() -> NewExercise.write(root, "quotas")).hasMessageContaining("solutions/pom.xml");
        assertThat(root.resolve("exercises").toFile().list()).containsExactly("pom.xml");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exercises/pom.xml      | <module>90-a</module> | <!-- <module>90-a</module> --> | does not list 90-a
            solutions/pom.xml      | <module>90-a</module> | <module> ./90-a/ </module>     |
            exercises/90-a/pom.xml | >90-a<                | >90-b<                         | artifactId is not
            solutions/90-a/pom.xml | </project>            | ''                             | Maven cannot read
            """)
    void theCheckReadsAPomAsMavenDoes(String file, String old, String by, String problem) throws IOException {
        ExerciseFolder exercise = NewExercise.write(root, "90-a");
        replace(root.resolve(file), old, by);

        assertThat(FileRules.faultsOf(exercise))
                .hasSize(problem == null ? 0 : 1)
                .allSatisfy(fault -> {
                    assertThat(fault.file()).isEqualTo(root.resolve(file));
                    assertThat(fault.toString()).contains(problem);
                });
    }
}
