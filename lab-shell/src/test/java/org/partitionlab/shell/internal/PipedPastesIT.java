package org.partitionlab.shell.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;

/** Commands as tutorials and colleagues' terminals show them, piped into {@code ./lab up}. */
@EmbeddedCluster(brokers = 1)
class PipedPastesIT {
    @TempDir
    Path folder;

    @TempDir
    Path logs;

    private CommandResult piped(LabCluster cluster, String script) throws Exception {
        return EveryLineTest.piped(() -> cluster, script, folder, logs);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            prompts          | 0 | Topic: parcels
            container-prefix | 0 | docker exec
            windows-path     | 0 | ''
            missing-tool     | 0 | 100 records sent
            removed-option   | 1 | Write --bootstrap-server in its place
            typed-records    | 0 | diary:0:2
            pipe             | 0 | Topic: pings
            variable         | 0 | Created topic gauges
            """)
    void aPasteRunsOrSaysWhatItNeeds(String name, int status, String words, LabCluster cluster) throws Exception {
        CommandResult result = piped(cluster, Files.readString(Path.of("src/test/resources/pastes", name + ".txt")));

        assertThat(result.exitStatus()).as(result.output()).isEqualTo(status);
        assertThat(result.output()).contains(words).doesNotContain("Did you mean", "\tat ");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aToolThatTheLabLacksIsNamedAsSuch(LabCluster cluster) throws Exception {
        CommandResult result = piped(cluster, "kafka-delegation-tokens.sh --describe\n");

        assertThat(result.exitStatus()).isOne();
        assertThat(result.output())
                .contains("is one of Kafka's tools, but the lab does not have it")
                .doesNotContain("Did you mean");
    }

    @Test
    void everyLineRunsAndAFailureNamesItsLine(LabCluster cluster) throws Exception {
        CommandResult result = piped(cluster, "\uFEFF" + """
                # A remark.
                kafka-topics.sh --create \\
                  --topic orders
                layuot
                broker add
                layout orders
                exit
                broker add
                """.replace("\n", "\r\n"));

        assertThat(result.exitStatus()).isOne();
        assertThat(result.stderr()).contains("Did you mean layout?", "ends on line 4 failed");
        assertThat(result.stdout())
                .contains("Created topic orders", "Broker 2 is running at " + cluster.brokerAddress(2), "p0*");
        assertThat(cluster.brokerIds()).containsExactly(1, 2);
    }
}
