package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.classroom.internal.setup.StudentCopy;

/** A cluster, a student's copy and a drill, each from the unpacked package. */
class PackageIT {
    @TempDir
    static Path shared;

    private static Installed installed;

    @TempDir
    Path folder;

    @BeforeAll
    static void unpack() throws Exception {
        installed = Installed.in(shared);
    }

    @Test
    void aScriptRunsToItsEndAndLeavesNothingBehind() throws Exception {
        try (var up = installed.lab(folder, "up", "--port", Installed.freePorts())) {
            String output = up.type("""
                    # As a handout prints it.
                    kafka-topics.sh --bootstrap-server localhost:9092 --create \\
                       --topic orders --replica-assignment 1,2,3,1
                    cat > note.txt <<'EOF'
                    # kept
                    EOF
                    cat note.txt
                    broker add
                    plan --brokers 1,2,3,4 > plan.json
                    show --bootstrap-server kafka.invalid:9092
                    ./lab apply plan.json --bootstrap-server localhost:9092 --yes
                    layout orders
                    """).endsWith(1);

            assertThat(output)
                    .contains("# kept", "1 copy", "is not this lab's cluster", "ends on line 10 failed", "Done.")
                    .containsPattern("p\\d\\* +p1\\* +p2\\* +p\\d\\*");
        }
        assertThat(installed.temporary()).isDirectoryNotContaining("glob:**/partition-lab-cluster-*");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aDataDirectorySurvivesAKillAndIsNotShared() throws Exception {
        int port = Installed.freePorts();
        try (var first = installed.lab(folder, "up", "--brokers=2", "--port", port, "--data-dir=data")) {
            first.type("broker add\nkafka-topics.sh --create --topic orders --replica-assignment"
                    + " 3:1\nkafka-console-producer.sh --topic orders <<EOF\nkept\nEOF\nhelp\n");
            first.awaitOutput("Ctrl-D");

            assertThat(installed
                            .lab(folder, "up", "--port", Installed.freePorts(), "--data-dir=data")
                            .endsWith(2))
                    .contains("data is in use");
            assertThat(installed
                            .lab(folder, "up", "--port", port, "--data-dir=other")
                            .endsWith(2))
                    .contains("Port " + port + " on 127.0.0.1 is in use");
            assertThat(installed
                            .lab(folder, "up", "--port", Installed.freePorts(), "--data-dir=.")
                            .endsWith(2))
                    .contains("not a lab cluster's directory");
            assertThat(folder.toFile().list()).containsExactly("data");
        }

        try (var second = installed.lab(folder, "up", "--port", port, "--data-dir=data")) {
            assertThat(second.type("wait\nlayout\nkafka-console-consumer.sh --topic orders --partition 0"
                                    + " --offset 0 --max-messages 1\n")
                            .endsWith(0))
                    .contains("broker 3", "kept");
        }
    }

    @Test
    void thePackageHandsOutWhatTheCheckoutDoesAndHoldsNoRepair() throws IOException {
        StudentCopy.write(Path.of(".."), folder.resolve("from checkout"));
        StudentCopy.write(installed.home().resolve("course"), folder.resolve("from package"));

        assertThat(filesIn(folder.resolve("from package"))).isEqualTo(filesIn(folder.resolve("from checkout")));
        assertThat(filesIn(installed.home().resolve("course/drills")))
                .contains("ghost-broker/GhostBrokerTest.java")
                .noneMatch(file -> file.endsWith(".sh"));
    }

    @Test
    void theLauncherInTheCourseFolderStartsThePackage() throws Exception {
        String output = installed
                .start(folder, installed.home().resolve("course/lab"), "--help")
                .endsWith(0);

        assertThat(output).contains("survive").doesNotContain("Building");
    }

    @Test
    void aDrillGivesNothingAwayWritesNothingInThePackageAndKeepsItsProgressInTheUsersFolder() throws Exception {
        List<String> before = filesIn(installed.home());

        assertThat(drillAs("alice", "ghost-broker").type("hint\nshow\n").endsWith(1))
                .contains("A colleague writes", "Hint 1 of", "lab: the planner's commands are off")
                .contains("WRONG", "The symptom is still there")
                .doesNotContain("ghost", "The cause");

        assertThat(drillAs("alice", "--list").endsWith(0)).containsPattern("WRONG +2 ");
        assertThat(drillAs("bob", "--list").endsWith(0)).doesNotContain("WRONG");
        assertThat(filesIn(installed.home())).isEqualTo(before);
    }

    private Installed.Running drillAs(String user, String argument) throws IOException {
        return installed.start(
                folder,
                "env",
                "XDG_DATA_HOME=" + folder.resolve(user),
                installed.home().resolve("bin/lab"),
                "drill",
                argument);
    }

    private static List<String> filesIn(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.map(file -> root.relativize(file).toString()).sorted().toList();
        }
    }
}
