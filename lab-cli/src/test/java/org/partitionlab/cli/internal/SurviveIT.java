package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The bad days of {@code survive} itself. */
class SurviveIT {

    private static final String KCAT = "kcat -q -b $KAFKA_BOOTSTRAP_SERVERS -G g -X auto.offset.reset=earliest -X"
            + " auto.commit.interval.ms=200 $KAFKA_TOPIC";

    @TempDir
    Path folder;

    static Stream<Arguments> programsThatCannotBeJudged() {
        return Stream.of(
                Arguments.of("no-such-program", "The command does not start."),
                Arguments.of("echo Oh no; exit 3", "exited with status 3 before the first fault"),
                Arguments.of("cat", "did not connect to Kafka within 8 s"),
                Arguments.of("yes " + "y".repeat(500), "floods its output"),
                Arguments.of(KCAT + " | cat", "buffer"));
    }

    @ParameterizedTest
    @MethodSource("programsThatCannotBeJudged")
    void aProgramThatCannotBeJudgedGetsOneMessageAndLeavesNoEarlierPass(String command, String message)
            throws Exception {
        Path reports = Files.createDirectories(folder.resolve("target/survive"));
        Files.writeString(reports.resolve("survive.xml"), "an earlier pass");

        String output = Installed.in(folder)
                .lab(folder, "survive", "--consumer", command, "--patience=8", "--faults=move")
                .endsWith(2);

        assertThat(output.replaceAll("\\s+", " ")).containsOnlyOnce("lab: ").contains(message);
        assertThat(reports.toFile().list()).containsExactlyInAnyOrder("program.log", "kafka.log");
    }

    @Test
    void aSilentProgramIsJudgedByItsCommits() throws Exception {
        String output = Installed.in(folder)
                .lab(folder, "survive", "--consumer", KCAT + " >/dev/null", "--faults=move")
                .endsWith(0);

        assertThat(output.replaceAll("\\s+", " ")).contains("commits alone", "cannot prove that no record was lost");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSignalOrAKillLeavesNoProcessOfAPausedProgram(boolean kill) throws Exception {
        Installed installed = Installed.in(folder);
        try (var run = installed.lab(
                folder,
                "survive",
                "--consumer",
                "trap '' HUP TERM; tail -f /dev/null & " + KCAT,
                "--faults=pause-app")) {
            run.awaitOutput("pause-app");
            assertThat(installed.lab(folder, "survive", "--consumer", "true").endsWith(2))
                    .contains("Another run is writing to");
            List<ProcessHandle> all = run.process().descendants().toList();
            assertThat(all)
                    .anyMatch(process -> process.info().command().orElse("").endsWith("/tail"));

            var unused = kill
                    ? run.process().toHandle().destroyForcibly()
                    : run.process().toHandle().destroy();

            assertThat(run.endsWith(kill ? 137 : 143)).doesNotContain("STUCK", "defect");
            // One that nobody has reaped yet has no command.
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> all.stream()
                            .allMatch(process -> process.info().command().isEmpty()));
            if (!kill) {
                assertThat(installed.temporary()).isDirectoryNotContaining("glob:**/partition-lab-*");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --producer=x --faults=pause-app        | applies only to a --consumer
            --consumer=x --faults=leader-crsh      | Did you mean leader-crash?
            --consumer=x --promise=once            | It takes at-least-once, exactly-once, at-most-once.
            --consumer=x --value={}                | --value needs {id}
            --consumer=x --producer=y              | not both
            --producer=x --output-topic=t          | is for a --consumer
            --ordered                              | is about your own program
            """)
    void whatCannotBeMeantIsRefusedBeforeAnyStart(String options, String message) {
        Ran ran = Ran.lab((Object[]) ("survive " + options).split(" "));

        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains(message).doesNotContain("Start Kafka");
    }
}
