package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.partitionlab.cli.internal.ApplyBench.RATE;
import static org.partitionlab.cli.internal.Ran.lab;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.SortedSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.Traffic;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.live.Apply;
import org.partitionlab.planner.internal.live.Connection;
import org.partitionlab.planner.internal.live.JobFiles;
import org.partitionlab.planner.internal.live.Pace;
import org.partitionlab.planner.internal.live.Request;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.read.PlanText;

class PlannerOnAClusterTest {

    @TempDir
    Path folder;

    private static String run(LabCluster cluster, String command) {
        return cluster.terminal().run(command).orThrow().stdout();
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
        assertThat(lab("show", address).succeeded().out()).doesNotContain("throttle", "Skew", "skew", "hold nothing");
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
        Ran stalled = lab("apply", plan, address, "--throttle=1k", "--stall-timeout=1", "--yes");
        assertThat(stalled.status()).isOne();
        assertThat(stalled.err()).contains("Resuming", "Stalled: heavy-0");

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

    @Test
    @EmbeddedCluster
    void anUnsafePlanChangesNothing(LabCluster cluster) throws Exception {
        String address = "--bootstrap-server=" + cluster.bootstrapServers();
        run(
                cluster,
                "kafka-topics.sh --create --topic safe --replica-assignment 1:2,2:1 --config min.insync.replicas=2");
        run(cluster, "kafka-topics.sh --create --topic alone --replica-assignment 3");
        cluster.stopBroker(3);
        Layout before = cluster.layout();
        Path plan = planOf(
                new Move("safe", 0, List.of(1)), new Move("safe", 1, List.of(2, 3)), new Move("alone", 0, List.of(1)));

        Ran refused = lab("apply", plan, address, "--yes");

        assertThat(refused.status()).isOne();
        assertThat(refused.err())
                .contains("safe-0: the factor falls", "safe-1: broker 3 is down", "alone-0: it has no leader");
        // The gate is apply's own, so a caller that forgets to ask cannot get past it.
        try (Connection connection = new Connection(cluster.bootstrapServers(), null)) {
            Apply apply = new Apply(connection, PlanText.read(Files.readString(plan), "plan"), JobFiles.of(plan));
            assertThatThrownBy(() -> apply.run(
                            new Pace(OptionalLong.empty(), 1, Duration.ofSeconds(1)), step -> {}, progress -> {}))
                    .hasMessageContainingAll("not safe", "safe-0: the factor falls");
        }
        assertThat(cluster.layout()).isEqualTo(before);
        assertThat(folder.toFile().list()).containsExactly("plan.json");
    }

    @Test
    @EmbeddedCluster
    void aCordonedBrokerIsShownAndIsGivenNothing(LabCluster cluster) throws Exception {
        ApplyBench bench = new ApplyBench(cluster, folder);
        bench.create("orders", "1:3,2:1");
        bench.run("kafka-configs.sh --alter --broker 3 --add-config 'cordoned.log.dirs=*'");
        Path plan = planOf(new Move("orders", 0, List.of(2, 3)));

        assertThat(lab("show", bench.address()).out()).contains("3 (cordoned)", "Cordoned brokers");
        assertThat(lab("plan", bench.address(), "--brokers=1,2,3").err()).contains("are cordoned");
        assertThat(lab("lint", plan, bench.address()).out()).contains("error    orders-0: broker 3 is cordoned");
        assertThat(bench.apply(plan, "--throttle=1M").status()).isOne();
        assertThat(bench.throttles()).isEmpty();

        Files.writeString(
                plan, lab("plan", bench.address(), "--brokers=1,2").succeeded().out());
        bench.apply(plan).succeeded();
        assertThat(cluster.layout().replicasByBroker()).containsEntry(3, 0);
    }

    @Test
    @EmbeddedCluster
    void aMoveThatIsTakenOverKeepsItsLeaderFirstInTheRollback(LabCluster cluster) throws Exception {
        ApplyBench bench = new ApplyBench(cluster, folder);
        bench.createHeavy("2:1");
        Path plan = planOf(new Move("heavy", 0, List.of(1, 3)));
        bench.run("kafka-reassign-partitions.sh --execute --throttle 1000 --reassignment-json-file '" + plan + "'");
        SortedSet<String> theirs = bench.throttles();

        assertThat(bench.apply(plan, "--throttle=1G").succeeded().err())
                .contains("it is moving already", "did not set");

        assertThat(folder.resolve("plan.rollback.json")).content().contains("[2,1]");
        assertThat(bench.throttles()).isEqualTo(theirs);
    }

    @Test
    @EmbeddedCluster
    void theClusterIsLookedAtAgainBeforeEachBatch(LabCluster cluster) throws Exception {
        ApplyBench bench = new ApplyBench(cluster, folder);
        bench.create("orders", "1,1,1");
        Path plan = planOf(
                new Move("orders", 0, List.of(2)),
                new Move("orders", 1, List.of(3)),
                new Move("orders", 2, List.of(2)));

        bench.killApply(plan, new Pace(OptionalLong.of(1_000_000), 1, Duration.ofMinutes(1)), request -> {
            if (request == Request.REASSIGN && cluster.isRunning(3)) {
                cluster.stopBroker(3);
            }
            return false;
        });

        assertThat(cluster.layout().partitions())
                .extracting(Partition::replicas)
                .containsExactly(List.of(2), List.of(1), List.of(2));
        assertThat(bench.throttles()).isEmpty();
        assertThat(bench.journals()).containsExactly("plan.journal.json");
    }

    @Test
    void aClusterThatDoesNotAnswerOrABadLoginGetsOneMessageWithNoPassword() throws Exception {
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String address = "--bootstrap-server=127.0.0.1:" + silent.getLocalPort();
            Path quick = Files.writeString(
                    folder.resolve("quick.properties"), "default.api.timeout.ms=300\nrequest.timeout.ms=300");
            Path login = Files.writeString(
                    folder.resolve("login.properties"),
                    "security.protocol=SASL_PLAINTEXT\nsasl.mechanism=PLAIN\n"
                            + "sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required"
                            + " password=pass hunter2;");

            assertThat(lab("show", address, "--command-config", quick).err())
                    .hasLineCount(1)
                    .contains("no answer in time");
            Ran refused = lab("show", address, "--command-config", login);
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.err()).hasLineCount(1).contains("[hidden]").doesNotContain("hunter2");
        }
    }
}
