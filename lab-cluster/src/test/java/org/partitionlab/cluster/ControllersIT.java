package org.partitionlab.cluster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.partitionlab.cluster.NetworkIT.awaitThat;
import static org.partitionlab.cluster.NetworkIT.create;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.QuorumInfo;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.Uuid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.support.internal.KafkaReply;

class ControllersIT {

    private static void createWithinSeconds(LabCluster cluster, String topic) {
        // Under Kafka's own time-out for a silent controller, which is 30 s, this would fail.
        cluster.terminal()
                .withTimeLimit(Duration.ofSeconds(25))
                .run("kafka-topics.sh --create --topic " + topic)
                .orThrow();
    }

    @Test
    @EmbeddedCluster(controllers = 3, network = true)
    void anotherControllerTakesOverAfterAStopACrashAndACut(LabCluster cluster) {
        Controllers controllers = cluster.controllers();
        List<Consumer<Integer>> faults = List.of(controllers::stop, controllers::crash, cluster.network()::isolate);
        for (int round = 0; round < faults.size(); round++) {
            int active = controllers.active();

            faults.get(round).accept(active);

            createWithinSeconds(cluster, "after-" + round);
            assertThat(controllers.active()).isNotEqualTo(active);
            cluster.network().heal();
            if (!controllers.isRunning(active)) {
                controllers.start(active);
            }
        }

        assertThat(cluster.history().stream()
                        .map(moment -> moment.layout().topics())
                        .distinct())
                .containsExactly(
                        List.of(),
                        List.of("after-0"),
                        List.of("after-0", "after-1"),
                        List.of("after-0", "after-1", "after-2"));
    }

    // tag::quorum[]
    @Test
    @EmbeddedCluster(controllers = 3, topics = "orders:1:3")
    void withoutAQuorumRecordsFlowAndNoLeaderIsReplaced(LabCluster cluster) {
        try (Traffic traffic = Traffic.start(cluster, "orders")) {
            traffic.awaitAcknowledged(20);
            cluster.controllers().crash(1000);
            cluster.controllers().crash(1001);
            traffic.awaitAcknowledged(20);
        }
        int leader = cluster.layout().partition("orders", 0).leader();

        cluster.crashBroker(leader);

        assertThat(cluster.layout().partition("orders", 0).leader()).isEqualTo(leader);
        assertThatThrownBy(cluster::addBroker).hasMessageContaining("there is no quorum");
        cluster.controllers().start(1000);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> cluster.layout().partition("orders", 0).leader() != leader);
    }
    // end::quorum[]

    @Test
    @EmbeddedCluster(controllers = 3, brokers = 1, network = true)
    void whatACutOffControllerWritesAloneIsNeverInTheHistory(LabCluster cluster) {
        Controllers controllers = cluster.controllers();
        int active = controllers.active();
        Path log =
                Path.of(controllers.settings(active).get("log.dirs"), "__cluster_metadata-0", "0".repeat(20) + ".log");
        try (Admin direct = Admin.create(Map.of("bootstrap.servers", cluster.bootstrapServers(), "retries", 0))) {
            KafkaReply.get(direct.describeCluster().nodes());
            controllers.ids().stream()
                    .filter(id -> id != active)
                    .forEach(id -> cluster.network().cut(active, id));
            controllers.ids().stream()
                    .filter(id -> id != active)
                    .forEach(id -> cluster.network().cut(1, id));

            direct.createTopics(List.of(new NewTopic("never-committed", 1, (short) 1)));

            // Either it has written the topic, or it has stepped down first.
            awaitThat(() ->
                    holds(log, "never-committed") || controllers.activeNow().isPresent());
            assertThat(cluster.history())
                    .allMatch(moment -> moment.layout().topics().isEmpty());
            assertThat(controllers.active()).isNotEqualTo(active);
            assertThatThrownBy(() -> cluster.admin().deleteTopics(List.of("any")))
                    .hasMessageContaining("from the active controller");
            assertThat(cluster.layout().topics()).isEmpty();
            direct.close(Duration.ZERO);
        }
    }

    private static boolean holds(Path file, String text) {
        try {
            return Files.readString(file, ISO_8859_1).contains(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    @EmbeddedCluster(controllers = 3, brokers = 1, dynamicQuorum = true, network = true)
    void aControllerOfADynamicQuorumIsReplaced(LabCluster cluster, Admin admin) {
        Supplier<Map<Integer, Uuid>> voters =
                () -> KafkaReply.get(admin.describeMetadataQuorum().quorumInfo()).voters().stream()
                        .collect(Collectors.toMap(
                                QuorumInfo.ReplicaState::replicaId, QuorumInfo.ReplicaState::replicaDirectoryId));
        createWithinSeconds(cluster, "before");
        assertThat(cluster.layout().topics()).containsExactly("before");
        int old = cluster.controllers().active();
        Map<Integer, Uuid> before = voters.get();

        cluster.controllers().replace(old);

        assertThat(voters.get()).containsOnlyKeys(1000, 1001, 1002).doesNotContainValue(before.get(old));
        // The majority now needs the new voter.
        cluster.controllers().crash(old == 1000 ? 1001 : 1000);
        createWithinSeconds(cluster, "after");
        assertThat(cluster.layout().topics()).containsExactly("after", "before");
    }

    @Test
    @EmbeddedCluster(controllers = 3, network = true, users = "shop=secret", tls = true, acls = true)
    void loginsTlsAndAclsWorkThroughAFailover(LabCluster cluster) {
        create(cluster, "orders", "1:2:3");
        cluster.terminal()
                .run("kafka-acls.sh --add --allow-principal User:shop --producer --topic orders")
                .orThrow();
        int active = cluster.controllers().active();
        cluster.controllers().crash(active);
        cluster.controllers().start(active);
        cluster.network().isolate(1);
        awaitThat(() -> cluster.layout().partition("orders", 0).leader() > 1);
        cluster.network().heal();
        cluster.awaitInSync();

        try (var producer = NetworkIT.producer(cluster.clientSettings("shop"), Map.of())) {
            assertThat(KafkaReply.get(producer.send(new ProducerRecord<>("orders", "1")))
                            .offset())
                    .isZero();
        }
        assertThatThrownBy(() -> cluster.network().loseReplies(2, 1)).hasMessageContaining("under TLS");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void controllersThatLostTheSameElectionStartAgain(boolean dynamic) throws IOException {
        LabCluster.Builder builder = LabCluster.builder().controllers(3).brokers(1);
        try (LabCluster cluster = (dynamic ? builder.dynamicQuorum() : builder).start()) {
            createWithinSeconds(cluster, "before");
            Controllers controllers = cluster.controllers();
            int winner = controllers.active();
            List<Integer> losers =
                    controllers.ids().stream().filter(id -> id != winner).toList();
            for (int loser : losers) {
                controllers.stop(loser);
                writeVoteForItself(cluster, loser);
            }
            controllers.crash(winner);

            losers.forEach(controllers::start);

            assertThat(controllers.active()).isIn(losers);
            assertThat(losers).noneMatch(id -> cluster.node(id).isHalted());
            assertThat(cluster.layout().topics()).containsExactly("before");
        }
    }

    /** Several candidates at once are a matter of chance. This is what Kafka 4 then keeps for each that lost. */
    private static void writeVoteForItself(LabCluster cluster, int id) throws IOException {
        Path data = Path.of(cluster.node(id).settings().get("log.dirs"));
        File file = data.resolve("__cluster_metadata-0/quorum-state").toFile();
        ObjectNode state = (ObjectNode) new ObjectMapper().readTree(file);
        state.put("votedId", id);
        if (state.has("votedDirectoryId")) {
            state.put("votedDirectoryId", Node.directoryIdOf(data).toString());
        }
        new ObjectMapper().writeValue(file, state);
    }

    @Test
    void aDataDirectoryKeepsItsControllersAndTheOnlyOneCanBeStopped(@TempDir Path folder) {
        try (LabCluster five = LabCluster.builder()
                .controllers(5)
                .brokers(1)
                .dataDirectory(folder)
                .start()) {
            createWithinSeconds(five, "kept");
        }
        try (LabCluster again =
                LabCluster.builder().network().dataDirectory(folder).start()) {
            assertThat(again.controllers().ids()).hasSize(5);
            assertThat(again.layout().topics()).containsExactly("kept");
        }
        try (LabCluster one = LabCluster.builder().brokers(1).start()) {
            createWithinSeconds(one, "kept");
            one.controllers().stop(1000);

            assertThat(one.layout().topics()).containsExactly("kept");
            assertThatThrownBy(one.controllers()::active).hasMessageContaining("0 of 1 controller");
            assertThatThrownBy(one::awaitReassignments).hasMessageContaining("there is no quorum");
            assertThatThrownBy(() -> one.network().isolate(1)).hasMessageContaining("network()");
            one.controllers().start(1000);
            createWithinSeconds(one, "more");
        }
    }
}
