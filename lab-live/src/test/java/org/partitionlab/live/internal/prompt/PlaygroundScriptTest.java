package org.partitionlab.live.internal.prompt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.terminal.OutputCapture;

class PlaygroundScriptTest {
    @Test
    @EmbeddedCluster(brokers = 1)
    void everyLineRunsAndAFailureNamesItsLine(LabCluster cluster) throws IOException {
        String script = """
                # A remark.
                kafka-topics.sh --create \\
                  --topic orders
                layuot
                broker add
                layout orders
                exit
                broker add
                """;
        OutputCapture output = new OutputCapture();

        boolean succeeded = PlaygroundScript.run(
                new Playground(cluster, null, false),
                new ByteArrayInputStream(script.getBytes(UTF_8)),
                output.out(),
                output.err());

        assertThat(succeeded).isFalse();
        assertThat(output.stderr()).contains("Did you mean layout?", "ends on line 4 failed");
        assertThat(output.stdout())
                .contains("Created topic orders", "Broker 2 is running at " + cluster.brokerAddress(2), "p0*");
        assertThat(cluster.brokerIds()).containsExactly(1, 2);
    }
}
