package org.partitionlab.live.internal.prompt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.terminal.OutputCapture;

/** Commands as tutorials and colleagues' terminals show them. */
@EmbeddedCluster(brokers = 1)
class PastesTest {
    private static String typed(LabCluster cluster, byte[] script, boolean succeeds) throws IOException {
        OutputCapture output = new OutputCapture();
        boolean succeeded = PlaygroundScript.run(
                new Playground(cluster, null, false), new ByteArrayInputStream(script), output.out(), output.err());
        assertThat(succeeded).as(output.both()).isEqualTo(succeeds);
        return output.both();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            prompts          | true  | Topic: parcels
            container-prefix | true  | docker exec
            windows-path     | true  | ''
            missing-tool     | true  | 100 records sent
            removed-option   | false | Write --bootstrap-server in its place
            typed-records    | true  | diary:0:2
            pipe             | false | --shell
            variable         | false | --shell
            """)
    void aPasteRunsOrSaysWhatItNeeds(String name, boolean succeeds, String words, LabCluster cluster)
            throws IOException {
        byte[] script = Files.readAllBytes(Path.of("src/test/resources/pastes", name + ".txt"));

        assertThat(typed(cluster, script, succeeds)).contains(words).doesNotContain("Did you mean", "\tat ");
        assertThat(cluster.terminal().folder()).isEmptyDirectory();
    }

    @Test
    void aToolThatTheLabLacksIsNamedAsSuch(LabCluster cluster) throws IOException {
        assertThat(typed(cluster, "kafka-transactions.sh list\n".getBytes(UTF_8), false))
                .contains("is one of Kafka's tools, but the lab does not have it")
                .doesNotContain("Did you mean");
    }
}
