package org.partitionlab.shell.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.LabCluster;

class OfflinePartitionIT {
    @Test
    void aToolThatWaitsForAnOfflinePartitionHoldsUpNoOtherAndTheCauseIsNamed() throws Exception {
        try (LabCluster cluster = LabCluster.builder().brokers(2).start()) {
            cluster.terminal()
                    .run("kafka-topics.sh --create --topic split --replica-assignment 1,2")
                    .orThrow();
            cluster.removeBroker(2);

            CommandResult result = ShellTest.bash(cluster, """
                    kafka-get-offsets.sh --topic split >/dev/null &
                    waiting=$!
                    kafka-console-consumer.sh --topic split --partition 1 --offset 0 --timeout-ms 500
                    kafka-topics.sh --list && kill -0 $waiting && echo still waiting
                    broker start 2
                    """);

            assertThat(result.stdout()).isEqualTo("split\nstill waiting\n");
            assertThat(result.stderr())
                    .contains("lab: split-1 is offline.", "the machine of broker 2 is gone for good")
                    .doesNotContain("no fault");
        }
    }
}
