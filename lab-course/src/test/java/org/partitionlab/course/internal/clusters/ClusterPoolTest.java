package org.partitionlab.course.internal.clusters;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.MadeUpHistory;

/** When a cluster may be handed to the next task. */
class ClusterPoolTest {
    private static final ClusterPool.Shape SMALL = new ClusterPool.Shape(1, List.of());

    @AfterAll
    static void closeAll() {
        ClusterPool.closeAll();
    }

    private static Consumer<LabCluster> commands(String... commands) {
        return cluster -> Stream.of(commands)
                .forEach(command -> cluster.terminal().run(command).orThrow());
    }

    private static boolean onlyTopicsChanged(MadeUpHistory history) {
        List<ClusterMoment> moments = history.moments();
        return ClusterPool.onlyTopicsChanged(
                new ClusterPool.Shape(4, List.of()),
                moments.get(moments.size() - 1).layout(),
                moments);
    }

    static Stream<Named<MadeUpHistory>> lastingChanges() {
        return Stream.of(
                Named.of("a stopped broker", new MadeUpHistory().stop(2)),
                Named.of("an added broker", new MadeUpHistory().start(5)),
                Named.of("a broker's setting", new MadeUpHistory().set("1", "log.retention.ms", "5000")),
                Named.of("a default for all brokers", new MadeUpHistory().set("", "log.retention.ms", "5000")),
                Named.of("an internal topic", new MadeUpHistory().create("__consumer_offsets")),
                Named.of(
                        "a deleted topic's setting",
                        new MadeUpHistory().set("orders", "retention.ms", "1").delete("orders")));
    }

    @Test
    void aClusterOnWhichOnlyTopicsAndFilesChangedComesBackEmpty() {
        ClusterPool.Lease first = ClusterPool.take(SMALL);
        commands(
                        "kafka-topics.sh --create --topic orders --config retention.ms=5000",
                        "kafka-topics.sh --list > topics.txt")
                .accept(first.cluster());
        ClusterPool.giveBack(first);

        ClusterPool.Lease second = ClusterPool.take(SMALL);
        ClusterPool.giveBack(second);

        assertThat(second.cluster()).isSameAs(first.cluster());
        assertThat(second.cluster().layout().topics()).isEmpty();
        assertThat(second.cluster().terminal().folder()).isEmptyDirectory();
    }

    @ParameterizedTest
    @MethodSource("lastingChanges")
    void anyOtherChangeLasts(MadeUpHistory history) {
        assertThat(onlyTopicsChanged(history)).isFalse();
    }

    @Test
    void kafkasOwnDefaultAndATopicsSettingDoNotLast() {
        assertThat(onlyTopicsChanged(
                        new MadeUpHistory().set("", "min.insync.replicas", "1").set("orders", "retention.ms", "1")))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--broker-defaults --add-config log.retention.ms=5000",
                "--user guest --add-config 'SCRAM-SHA-256=[password=guest]'"
            })
    void aChangeThatLastsRetiresARealCluster(String change) {
        ClusterPool.Lease first = ClusterPool.take(SMALL);
        commands("kafka-configs.sh --alter " + change).accept(first.cluster());

        assertNotHandedOutAgain(first, SMALL);
    }

    @Test
    void anotherShapeGetsAnotherCluster() {
        assertNotHandedOutAgain(ClusterPool.take(SMALL), new ClusterPool.Shape(1, List.of("num.partitions=4")));
    }

    @Test
    void aClusterThatWasMadeToOrderIsUsedOnce() {
        assertNotHandedOutAgain(ClusterPool.Lease.once(ClusterPool.take(SMALL).cluster()), SMALL);
    }

    @Test
    void aClusterIsRetiredBeforeKafkasOwnElectionIsNear() {
        LabCluster cluster = ClusterPool.take(SMALL).cluster();

        assertNotHandedOutAgain(
                new ClusterPool.Lease(cluster, SMALL, Instant.now().minus(Duration.ofMinutes(3))), SMALL);
    }

    private static void assertNotHandedOutAgain(ClusterPool.Lease used, ClusterPool.Shape wanted) {
        ClusterPool.giveBack(used);
        ClusterPool.Lease next = ClusterPool.take(wanted);
        ClusterPool.giveBack(next);

        assertThat(next.cluster()).isNotSameAs(used.cluster());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDeletedTopicsSettingsDoNotReturnWithARestart(boolean deletedByTheAnswer) {
        ClusterPool.Shape shape = new ClusterPool.Shape(2, List.of("broker.session.timeout.ms=1500"));
        ClusterPool.Lease first = ClusterPool.take(shape);
        String create = "kafka-topics.sh --create --topic orders --replica-assignment 2";
        first.cluster().terminal().run(create + " --config retention.ms=12345").orThrow();
        if (deletedByTheAnswer) {
            first.cluster()
                    .terminal()
                    .run("kafka-topics.sh --delete --topic orders")
                    .orThrow();
        }
        ClusterPool.giveBack(first);

        try (LabCluster next = ClusterPool.take(shape).cluster()) {
            next.stopBroker(1);
            next.stopBroker(2);
            next.startBroker(2);
            next.terminal().run(create).orThrow();

            assertThat(next.terminal()
                            .run("kafka-topics.sh --describe --topic orders")
                            .orThrow()
                            .stdout())
                    .doesNotContain("12345");
        }
    }
}
