package org.partitionlab.planner.internal.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.partitionlab.planner.internal.live.ApplyBench.move;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.Security;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.Workload;

/** Holds to Kafka how an apply finds out, before anything moves, whether its login may throttle. */
class DefaultThrottleIT {

    @Test
    @EmbeddedCluster(brokers = 2, users = "mover=secret", acls = true, topics = "orders:1:1")
    void theTrialNamesTheMissingAclAndSetsNothing(LabCluster cluster, @TempDir Path folder) throws IOException {
        String login = cluster.clientSettings("mover", Security.Mechanism.PLAIN).entrySet().stream()
                .map(Object::toString)
                .collect(Collectors.joining("\n"));
        Consumer<String> allow = what -> cluster.terminal()
                .run("kafka-acls.sh --add --allow-principal User:mover " + what)
                .orThrow();
        allow.accept("--cluster --topic orders --operation Describe --operation DescribeConfigs");
        try (Connection connection =
                new Connection(cluster.bootstrapServers(), Files.writeString(folder.resolve("login"), login))) {
            Workload work = Workload.of(new Plan(List.of(move("orders", 0, 1, 2))), LiveState.read(connection));
            Runnable trial =
                    () -> new ThrottleChoice(OptionalLong.of(ThrottleRate.DEFAULT), ThrottleChoice.Reason.LARGE_JOB)
                            .requireAllowed(connection, work);

            assertThatThrownBy(trial::run).hasMessageContainingAll("AlterConfigs", "--throttle none");
            allow.accept("--cluster --operation AlterConfigs");
            assertThatThrownBy(trial::run).hasMessageContainingAll("AlterConfigs", "--throttle none");
            allow.accept("--topic orders --operation AlterConfigs");
            trial.run();
        }

        cluster.awaitMetadata();
        assertThat(cluster.history())
                .noneMatch(moment -> moment.settings().toString().contains("throttled"));
    }
}
