package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.support.internal.Folders;

/** The checkout's {@code ./lab}, in a student's copy. */
class LauncherIT {
    @TempDir
    Path folder;

    @Test
    void aRunningCommandKeepsItsClassesThroughRebuildsAndACleanAndNoPdfToolIsFetched() throws Exception {
        Installed installed = Installed.in(folder);
        installed.lab(folder, "init", "my course").endsWith(0);
        Path root = folder.resolve("my course");
        Path builds = root.resolve(".lab/launcher");
        Path lab = root.resolve("lab");

        try (var watch = installed.start(root, lab, "watch", "3")) {
            watch.awaitOutput("Watching");
            Path first =
                    builds.resolve(Files.readString(builds.resolve("current")).strip());
            Process ended = new ProcessBuilder("true").start().onExit().get();
            Files.writeString(builds.resolve("ticket-" + ended.pid()), "1\n");
            for (int rebuild = 0; rebuild < 3; rebuild++) {
                Files.setLastModifiedTime(root.resolve("pom.xml"), FileTime.from(Instant.now()));
                var one = installed.start(root, lab, "--version");
                var other = installed.start(root, lab, "--version");
                assertThat(one.endsWith(0) + other.endsWith(0))
                        .as("of two commands at once, one builds and one waits")
                        .containsOnlyOnce("Building");
            }
            Folders.delete(root.resolve("target"));
            // The first save ends the worker, so the second needs a new JVM from the first build's classes.
            ExerciseFolder alter = new ExerciseFolder(root, "03-alter");
            Files.writeString(
                    alter.answers(), Files.readString(alter.stub()).replaceFirst("todo\\(\\);", "System.exit(0);"));
            watch.awaitOutput("System.exit");
            Files.write(
                    alter.answers(), Files.readAllBytes(new ExerciseFolder(Path.of(".."), alter.name()).solution()));
            watch.awaitOutput("3 of 3 done.");

            assertThat(builds.toFile().list())
                    .as("the first build, the last two, and the pointer")
                    .hasSize(4);
            assertThat(first.resolve("libraries.txt"))
                    .content()
                    .contains("kafka-clients")
                    .doesNotContain("jruby", "asciidoctorj-pdf");
        }
    }
}
