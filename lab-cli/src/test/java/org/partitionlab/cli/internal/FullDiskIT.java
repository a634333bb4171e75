package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packaged commands, when TMPDIR is missing or its disk is full. */
class FullDiskIT {
    @TempDir
    static Path folder;

    private static Installed installed;
    private static Path course;
    private static Path disk;
    private static String sentence;

    @BeforeAll
    static void handOut() throws Exception {
        installed = Installed.in(folder);
        course = installed.studentsCopy("course", "3");
        disk = Files.createDirectory(folder.toRealPath().resolve("small disk"));
        sentence = "The temporary disk at " + disk
                + " is full: free some space there, or set TMPDIR to a folder on another disk.";
    }

    /** In the script, {@code $0} is the launcher. TMPDIR ends in a slash, as on macOS. */
    private static Installed.Running sh(String prefix, String script) throws Exception {
        return installed.start(
                course,
                "sh",
                "-c",
                "unset JAVA_TOOL_OPTIONS; export TMPDIR=\"$1/\"; exec " + prefix + " sh -c \"$2\" \"$0\"",
                installed.home().resolve("bin/lab"),
                disk,
                script);
    }

    /** The disk is in memory, and only this script sees it. Its lines are joined, since verdicts are wrapped. */
    private static String onSmallDisk(String script, int status) throws Exception {
        String mount = "mount -t tmpfs -o size=30m tmpfs \"$TMPDIR\"";
        try (var trial = sh("unshare -rm", mount)) {
            assumeTrue(trial.process().waitFor() == 0, "This system lets no user mount a disk of their own.");
        }
        return sh("unshare -rm", mount + "; " + script).endsWith(status).replaceAll("\\s+", " ");
    }

    @Test
    void aCommandThatFindsTheDiskFullSaysOneSentence() throws Exception {
        String output =
                onSmallDisk("cat /dev/zero >\"$TMPDIR/big\" 2>/dev/null; \"$0\" up --port " + Installed.freePorts(), 2);

        assertThat(output).matches("Starting Kafka \\S+ \\.\\.\\. lab: \\Q" + sentence + "\\E ");
    }

    /** With room on the disk, this answer is WRONG. */
    @Test
    void aDiskThatFillsDuringATaskIsALabFault() throws Exception {
        Files.writeString(course.resolve("exercises/03-alter/answers.sh"), "growOrders() { cat /dev/zero >big; }");

        assertThat(onSmallDisk("\"$0\" run --all", 1))
                .contains("LAB FAULT 1 Grow orders from 4 to 7 partitions " + sentence)
                .doesNotContain("WRONG", "Exception", ".log");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"gone | there is no such folder", "a,b | its path has a comma or a colon"})
    void aTmpdirThatCannotBeUsedIsNamedOnceAndTheCommandGoesOn(String name, String why) throws Exception {
        Files.createDirectories(disk.resolve("a,b"));

        assertThat(sh("", "TMPDIR=${TMPDIR}" + name + " \"$0\" list").endsWith(0))
                .contains("TMPDIR=" + disk + "/" + name + " is not used, since " + why, "0 of 3 done")
                .containsOnlyOnce("TMPDIR");
    }
}
