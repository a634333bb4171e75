package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.partitionlab.cli.internal.ApplyBench.RATE;
import static org.partitionlab.cli.internal.ApplyBench.move;
import static org.partitionlab.cli.internal.Ran.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartitionReplica;
import org.apache.kafka.common.errors.NotEnoughReplicasException;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.IsrHold;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.layout.Partition;

/** Holds what the planner refuses, elects and reports against one real cluster. Each test has its own topic. */
@EmbeddedCluster(racks = {"a", "a", "b"})
class ApplyGuardsIT {

    private LabCluster cluster;
    private ApplyBench bench;

    @BeforeEach
    void setUp(LabCluster given, @TempDir Path folder) {
        cluster = given;
        bench = new ApplyBench(given, folder);
    }

    private Path planWithDirs(String replicas, Object... dirs) throws IOException {
        return Files.writeString(
                bench.folder().resolve("plan.json"),
                "{\"partitions\":[{\"topic\":\"disks\",\"partition\":0,\"replicas\":[%s],\"log_dirs\":[%s]}]}"
                        .formatted(
                                replicas,
                                Stream.of(dirs).map(dir -> "\"" + dir + "\"").collect(Collectors.joining(","))));
    }

    @Test
    void aPlanWithAnUnknownDiskIsRefusedWholeAndOneWithAKnownDiskIsApplied(@TempDir Path disks) throws Exception {
        List<String> dirs = Stream.of("one", "two")
                .map(name -> disks.resolve(name).toString())
                .toList();
        int broker = cluster.addBroker(Map.of("log.dirs", String.join(",", dirs), "broker.rack", "b"));
        bench.create("disks", "" + broker);
        var replica = new TopicPartitionReplica("disks", 0, broker);
        String now = await().until(
                        () -> cluster.admin()
                                .describeReplicaLogDirs(List.of(replica))
                                .all()
                                .get()
                                .get(replica)
                                .getCurrentReplicaLogDir(),
                        Objects::nonNull);
        String other = dirs.get(1 - dirs.indexOf(now));

        Ran refused = bench.apply(planWithDirs(broker + ",1", "/no/such/disk", "any"));

        assertThat(refused.status()).isOne();
        assertThat(refused.err()).contains("whose working log directories are", "nothing was changed");
        assertThat(bench.replicas("disks", 0)).containsExactly(broker);
        assertThat(lab("lint", planWithDirs("" + broker, "/no/such/disk"), bench.address())
                        .status())
                .isOne();
        bench.apply(planWithDirs(broker + ",1", other, "any")).succeeded();
        assertThat(cluster.admin()
                        .describeReplicaLogDirs(List.of(replica))
                        .all()
                        .get()
                        .get(replica)
                        .getCurrentReplicaLogDir())
                .isEqualTo(other);
        bench.run("kafka-topics.sh --delete --topic disks");
        cluster.removeBroker(broker);
    }

    @Test
    void aLeaderThatIsNotThePreferredOneIsElectedThoughNothingMoves() throws IOException {
        bench.create("meters", "1:3,1:3");
        Path plan = bench.plan("plan.json", move("meters", 1, 3, 1));
        bench.run("kafka-reassign-partitions.sh --execute --reassignment-json-file '" + plan + "'");
        cluster.awaitMetadata();

        Ran planned = lab("plan", bench.address(), "--topic=meters", "--brokers=1,3", "--leaders=balance")
                .succeeded();
        Files.writeString(plan, planned.out());

        assertThat(planned.err())
                .contains("1 partition needs a preferred election")
                .doesNotContain("nothing to apply");
        assertThat(bench.apply(plan).succeeded().out()).startsWith("Done.");
        assertThat(cluster.layout().partitions("meters"))
                .extracting(Partition::leader)
                .containsExactly(1, 3);
        assertThat(bench.apply(plan).succeeded().out()).contains("already as the plan has it");
    }

    @Test
    void aNeedlessRackClashNeedsItsOptionAndALoweredFactorComesFirst() throws IOException {
        bench.create("pay", "1:2:3");
        Path plan = bench.plan("plan.json", move("pay", 0, 1, 2));

        Ran refused = bench.apply(plan);

        assertThat(refused.status()).isOne();
        assertThat(refused.err())
                .startsWith("warning  The replication factor of pay FALLS from 3 to 2")
                .contains("--allow-rack-clashes");
        assertThat(bench.replicas("pay", 0)).containsExactly(1, 2, 3);
        bench.apply(plan, "--allow-rack-clashes").succeeded();
        assertThat(bench.replicas("pay", 0)).containsExactly(1, 2);
    }

    @Test
    void aRateForTheWholeClusterIsShown() {
        bench.run("kafka-configs.sh --alter --broker-defaults --add-config " + RATE + "=777000000");
        cluster.awaitMetadata();
        String said = "set for the whole cluster: " + RATE + "=777000000";

        assertThat(lab("show", bench.address()).out()).contains(said).doesNotContain("Leftover");
        bench.run("kafka-configs.sh --alter --broker-defaults --delete-config " + RATE);
    }

    @Test
    void aCordonedBrokerIsShownAndIsGivenNothing() throws IOException {
        bench.create("orders", "1:3,2:1");
        bench.run("kafka-configs.sh --alter --broker 3 --add-config 'cordoned.log.dirs=*'");
        try {
            Path plan = bench.plan("plan.json", move("orders", 0, 2, 3));

            assertThat(lab("show", bench.address()).out()).contains("3 (cordoned)", "Cordoned brokers");
            assertThat(lab("plan", bench.address(), "--topic=orders", "--brokers=1,2,3")
                            .err())
                    .contains("are cordoned");
            assertThat(lab("lint", plan, bench.address()).out()).contains("error    orders-0: broker 3 is cordoned");
            assertThat(bench.apply(plan, "--throttle=1M").status()).isOne();
            assertThat(bench.throttles()).isEmpty();

            Files.writeString(
                    plan,
                    lab("plan", bench.address(), "--topic=orders", "--brokers=1,2")
                            .succeeded()
                            .out());
            bench.apply(plan).succeeded();
            assertThat(cluster.layout().only("orders").replicasByBroker()).containsEntry(3, 0);
        } finally {
            bench.run("kafka-configs.sh --alter --broker 3 --delete-config cordoned.log.dirs");
            cluster.awaitMetadata();
        }
    }

    @Test
    @SuppressWarnings("try")
    void maxMovesBoundsABatchAndAbandonNeedsNoPlanFile() throws IOException {
        bench.create("given-up", "1,1");
        Path plan = bench.plan("plan.json", move("given-up", 0, 3), move("given-up", 1, 3));
        try (IsrHold hold = cluster.holdIsrChanges()) {
            assertThat(bench.apply(plan, "--throttle=none", "--max-moves=1", "--stall-timeout=1")
                            .err())
                    .contains("No throttle", "given-up-0: in flight", "given-up-1: not as planned yet");
            Files.delete(plan);

            assertThat(bench.apply(plan, "--abandon").succeeded().out()).contains("As before the job (2)");
        }
    }

    @Test
    @SuppressWarnings("try")
    void showIsRightAboutWhichWritesFailBelowTheMinimum() throws IOException {
        bench.run("kafka-topics.sh --create --topic ledger --replica-assignment 1 --config min.insync.replicas=2");
        Path plan = bench.plan("plan.json", move("ledger", 0, 1, 3));

        assertThat(lab("show", bench.address(), "--topic=ledger").out())
                .contains("From 3.7 on, they are accepted")
                .doesNotContain("The ISR is below");
        assertThat(write("all")).succeedsWithin(Duration.ofMinutes(1));
        try (IsrHold hold = cluster.holdIsrChanges()) {
            Ran stalled = bench.apply(plan, "--stall-timeout=1");

            assertThat(stalled.err())
                    .contains("fail while it is being copied", "A new replica is not in sync yet, on broker 3");
            assertThat(lab("show", bench.address(), "--topic=ledger").out())
                    .contains("acks=all fail: ledger-0 (1 in sync, minimum 2)");
            assertThat(write("all"))
                    .failsWithin(Duration.ofMinutes(1))
                    .withThrowableThat()
                    .withCauseInstanceOf(NotEnoughReplicasException.class);
            assertThat(write("1")).succeedsWithin(Duration.ofMinutes(1));
        }
        bench.apply(plan).succeeded();
        assertThat(bench.apply(bench.plan("plan.json", move("ledger", 0, 1))).err())
                .contains("ledger-0: the factor falls from 2 to 1, below min.insync.replicas=2", "nothing was changed");
    }

    private Future<RecordMetadata> write(String acks) {
        Map<String, Object> settings = new HashMap<>(cluster.clientSettings());
        settings.putAll(Map.of("acks", acks, "retries", 0, "enable.idempotence", false));
        try (var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
            return producer.send(new ProducerRecord<>("ledger", "entry"));
        }
    }
}
