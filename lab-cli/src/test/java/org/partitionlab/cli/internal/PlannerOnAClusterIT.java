package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.partitionlab.cli.internal.ApplyBench.RATE;
import static org.partitionlab.cli.internal.Ran.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.Traffic;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;

/** The commands from end to end, beside traffic, Kafka's own tools and a real kill. */
class PlannerOnAClusterIT {

    @TempDir
    Path folder;

    private static String run(LabCluster cluster, String command) {
        return cluster.terminal().run(command).orThrow().stdout();
    }

    /** The rest of the sentence that has these words; empty if there is none. */
    private static String topicsAfter(String words, String text) {
        Matcher rest = Pattern.compile(words + "([^.]*)").matcher(text.replaceAll("\\s+", " "));
        return rest.find() ? rest.group(1) : "";
    }

    private Path planOf(Move... moves) throws IOException {
        return Files.writeString(folder.resolve("plan.json"), new Plan(List.of(moves)).json());
    }

    @Test
    @EmbeddedCluster
    void aRebalanceUnderTrafficLosesNothingAndClosesTheOffsetsGap(LabCluster cluster) throws Exception {
        String address = "--bootstrap-server=" + cluster.bootstrapServers();
        run(cluster, "kafka-topics.sh --create --topic orders --replica-assignment 1:2,2:3,3:1,1:3,2:1,3:2,1:2,2:3");
        cluster.terminal()
                .run("kafka-console-producer.sh --topic orders", "first\n")
                .orThrow();
        run(cluster, "kafka-console-consumer.sh --topic orders --group billing --from-beginning --max-messages 1");
        cluster.addBroker();
        Layout before = cluster.layout();
        assertThat(lab("show", address).succeeded().out())
                .contains("Empty brokers: 4.", "hold nothing of __consumer_offsets", "Skew");

        Ran planned = lab("plan", address, "--brokers=1,2,3,4", "--leaders=balance", "--out", folder)
                .succeeded();
        try (Traffic traffic = Traffic.start(cluster, "orders")) {
            traffic.awaitAcknowledged(50);
            lab("apply", folder.resolve("plan.json"), address, "--throttle=10M", "--yes")
                    .succeeded();
            traffic.awaitAcknowledged(50);

            assertThat(traffic.stop().intact()).isTrue();
        }

        Layout after = cluster.layout();
        assertThat(before.diff(after).copies()).isEqualTo(37 + 4);
        assertThat(planned.err()).contains("41 copies");
        assertThat(after.only("__consumer_offsets").replicasByBroker()).containsEntry(4, 37);
        assertThat(after.partitions()).allMatch(partition -> partition.leader() == partition.preferredLeader());
        String shown = lab("show", address).succeeded().out();
        assertThat(shown).doesNotContain("throttle", "Skew", "Leader skew:", "hold nothing");
        // Kafka places the offsets topic at random, and for some placements the fewest changes leave one topic uneven.
        assertThat(topicsAfter("Leader skew within topics: ", shown))
                .isEqualTo(topicsAfter("leaders stay uneven within ", planned.err()));
        assertThat(lab("plan", address, "--brokers=1,2,3,4", "--leaders=balance")
                        .err())
                .contains("Nothing to move");
        assertThat(folder.resolve("plan.rollback.json")).hasSameTextualContentAs(folder.resolve("rollback.json"));

        // Kafka's own tools take the files unchanged.
        run(
                cluster,
                "kafka-reassign-partitions.sh --execute --reassignment-json-file '" + folder.resolve("rollback.json")
                        + "'");
        cluster.awaitReassignments();
        assertThat(before.diff(cluster.layout()).reassigned()).isEmpty();
        run(
                cluster,
                "kafka-leader-election.sh --election-type preferred --path-to-json-file '"
                        + folder.resolve("election.json") + "'");
    }

    @Test
    @EmbeddedCluster
    void afterAKillRunningItAgainFinishesAndKeepsTheFirstRollback(LabCluster cluster) throws Exception {
        String address = "--bootstrap-server=" + cluster.bootstrapServers();
        run(cluster, "kafka-topics.sh --create --topic early --replica-assignment 1:2");
        new ApplyBench(cluster, folder).createHeavy("1");
        run(cluster, "kafka-configs.sh --alter --broker 2 --add-config " + RATE + "=777000000");
        run(cluster, "kafka-configs.sh --alter --topic heavy --add-config leader.replication.throttled.replicas=0:3");
        Path plan = planOf(new Move("early", 0, List.of(2, 3)), new Move("heavy", 0, List.of(2, 1)));

        Process killed = Ran.spawn(folder.resolve("log"), "apply", plan, address, "--throttle=1k", "--yes");
        try {
            await().dontCatchUncaughtExceptions()
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> cluster.layout().partition("heavy", 0).moving());
        } finally {
            killed.destroyForcibly().waitFor();
        }
        assertThat(cluster.layout().partition("early", 0).replicas()).containsExactly(2, 3);

        Path other = Files.writeString(
                folder.resolve("other.json"), new Plan(List.of(new Move("early", 0, List.of(1, 2)))).json());
        assertThat(lab("apply", other, address, "--yes").err()).contains("another target is running for heavy-0");
        Ran stalled = lab("apply", plan, address, "--stall-timeout=1", "--yes");
        assertThat(stalled.status()).isOne();
        assertThat(stalled.err()).contains("Resuming", "1.0 kB/s for each broker, as before", "Stalled: heavy-0");

        lab("apply", plan, address, "--throttle=100M", "--yes").succeeded();

        assertThat(cluster.layout().partition("heavy", 0)).isEqualTo(Partition.of("heavy", 0, List.of(2, 1)));
        assertThat(folder.resolve("plan.rollback.json"))
                .hasContent(new Plan(List.of(new Move("early", 0, List.of(1, 2)), new Move("heavy", 0, List.of(1))))
                        .json());
        assertThat(folder.resolve("plan.journal.json")).doesNotExist();
        assertThat(run(cluster, "kafka-configs.sh --describe --broker 2"))
                .contains(RATE + "=777000000")
                .doesNotContain("leader.replication");
        assertThat(run(cluster, "kafka-configs.sh --describe --broker 1")).doesNotContain("throttled");
        assertThat(run(cluster, "kafka-configs.sh --describe --topic heavy"))
                .contains("replicas=0:3")
                .doesNotContain("follower.replication");
    }
}
