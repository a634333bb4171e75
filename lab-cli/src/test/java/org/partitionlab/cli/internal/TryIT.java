package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.course.internal.catalog.CourseFolder;
import org.partitionlab.support.internal.Folders;

/** The course by hand, in a student's copy. The shell solutions stand in for the person. */
class TryIT {
    private static final CourseFolder COURSE =
            new CourseFolder(Path.of("").toAbsolutePath().getParent());

    /** These tasks have each form of turn between them. {@code -Dexercise=.} takes all. */
    private static final Pattern CHOSEN =
            Pattern.compile(System.getProperty("exercise", "03-.*/[23]|05-.*/[12]|13-.*/1"));

    /** Each turn is done by the function that {@code answers.sh} would be asked. */
    private static final String PLAY = """
            while call=$(task --call); do
                echo "@@ turn"
                if task | grep -q 'type: check'; then eval "$call"; check; else answer $(eval "$call"); fi
            done
            """;

    @TempDir
    static Path shared;

    private static Installed installed;
    private static Path copy;

    @BeforeAll
    static void handOut() throws Exception {
        installed = Installed.in(shared);
        installed.lab(shared, "init", "my course").endsWith(0);
        copy = shared.resolve("my course");
    }

    static Stream<Arguments> tasks() {
        return COURSE.exercises().stream()
                .flatMap(exercise -> exercise.lesson().tasks().keySet().stream()
                        .filter(task ->
                                CHOSEN.matcher(exercise.name() + "/" + task).find())
                        .map(task -> Arguments.of(exercise.name(), task)));
    }

    @ParameterizedTest
    @MethodSource("tasks")
    void everyTaskIsDoneByHandInAtMostFiveTurns(String exercise, int task) throws Exception {
        try (var shell = installed.lab(copy, "try", exercise, task)) {
            String output = shell.type(
                            Files.readString(COURSE.exercise(exercise).shellSolution()) + PLAY)
                    .endsWith(0);

            assertThat(output.lines().filter("@@ turn"::equals)).as(output).hasSizeBetween(1, 5);
            assertThat(output).containsPattern("DONE +" + task);
        }
    }

    @Test
    void theDisksPathsNeedNotBeTyped() throws Exception {
        assertThat(installed
                        .lab(copy, "try", 16, 1)
                        .type("source paths.sh; [[ -d $from && -d $to && $from != $to ]] && echo two disks\n")
                        .endsWith(1))
                .contains("source paths.sh", "\ntwo disks\n");
    }

    @Test
    void aWrongAttemptCanBeMadeAgainAndProgressOutlivesTheBuild(@TempDir Path folder) throws Exception {
        installed.lab(folder, "init", "course").endsWith(0);
        Path root = folder.resolve("course");
        String grow = "kafka-topics.sh --alter --topic orders --partitions ";

        assertThat(installed
                        .lab(root, "try", 3)
                        .type("walkthrough\nhint\n" + grow + "6\n")
                        .endsWith(1))
                .contains("$ kafka-topics.sh", "Hint 1 of", "WRONG");
        installed
                .lab(root, "try", 3, 1)
                .type(grow + "9\ncheck\nagain\n" + grow + "7\n")
                .endsWith(0);

        Folders.delete(root.resolve("exercises/03-alter/target"));
        assertThat(installed.lab(root, "list").endsWith(0)).containsPattern("DONE +1 Grow orders.*by hand");
        installed.lab(root, "reset", 3).endsWith(0);
        assertThat(installed.lab(root, "list").endsWith(0)).doesNotContain("by hand");
    }
}
