package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.cluster.internal.compat.ReplicaFiles;
import org.partitionlab.layout.Controller;
import org.partitionlab.layout.Disk;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Surroundings;
import org.partitionlab.support.internal.KafkaReply;

/** What a layout says of disks, controllers and faults, held to what the nodes really do. */
class SurroundingsIT {

    private static Layout awaitLayout(LabCluster cluster, Predicate<Layout> wanted) {
        return await().atMost(Duration.ofMinutes(1)).until(cluster::layout, wanted);
    }

    private static List<Controller.Role> roles(Layout layout) {
        return layout.surroundings().controllers().stream()
                .map(Controller::role)
                .toList();
    }

    @Test
    void aPlainClusterHasNoneAndADiskHasItsReplicasAlsoWhenItsBrokerIsDown(@TempDir Path disks) {
        try (LabCluster cluster = LabCluster.builder().brokers(1).start()) {
            assertThat(cluster.layout().surroundings()).isEqualTo(Surroundings.NONE);
            cluster.addBroker(Map.of("log.dirs", disks.resolve("a") + "," + disks.resolve("b")));
            cluster.terminal()
                    .run("kafka-topics.sh --create --topic orders --replica-assignment 2")
                    .orThrow();
            cluster.terminal()
                    .run("kafka-console-producer.sh --topic orders", "one\n")
                    .orThrow();

            List<Disk> measured = cluster.layout().surroundings().disks();
            assertThat(measured)
                    .hasSize(2)
                    .allMatch(Disk::measured)
                    .filteredOn(disk -> disk.bytes() > 0)
                    .hasSize(1);

            await().until(() -> !History.lastOf(cluster.history()).grid().contains("disk unknown"));
            cluster.stopBroker(2);
            assertThat(cluster.layout().surroundings().disks())
                    .noneMatch(Disk::measured)
                    .extracting(disk -> disk.path() + " " + disk.replicas().size())
                    .isEqualTo(measured.stream()
                            .map(disk -> disk.path() + " " + disk.replicas().size())
                            .toList());
        }
    }

    @Test
    void aBrokerThatIsSaidToStillLeadAcknowledgesWritesAndTheControllersAreAsTheyReport() {
        try (LabCluster cluster = LabCluster.builder().controllers(3).network().start()) {
            cluster.terminal()
                    .run("kafka-topics.sh --create --topic orders --replica-assignment 2:1,1:2")
                    .orThrow();
            Controllers controllers = cluster.controllers();

            cluster.network().isolate(2);
            Layout cut =
                    awaitLayout(cluster, layout -> layout.partition("orders", 0).leader() == 1);
            assertThat(cut.surroundings().cutOff()).containsExactly(new Surroundings.CutOff(2, List.of("orders-0")));
            try (var producer = new KafkaProducer<>(
                    Map.of("bootstrap.servers", cluster.brokerAddress(2), "acks", "1"),
                    new StringSerializer(),
                    new StringSerializer())) {
                KafkaReply.get(producer.send(new ProducerRecord<>("orders", 0, null, "doomed")));
            }
            assertThat(Stream.of(1, 2)
                            .map(id -> ReplicaFiles.entriesOf(
                                            cluster.brokerSettings(id), new TopicPartition("orders", 0))
                                    .size()))
                    .containsExactly(0, 1);
            cluster.network().heal();
            cluster.awaitInSync();
            assertThat(cluster.layout().surroundings().cutOff()).isEmpty();

            int first = controllers.active();
            controllers.crash(first);
            int second = controllers.active();
            awaitLayout(cluster, layout -> layout.surroundings().controllers().equals(controllers.roles()));
            assertThat(cluster.history().stream()
                            .flatMap(moment -> moment.layout().surroundings().activeController().stream()
                                    .boxed()))
                    .containsSubsequence(first, second);

            controllers.stop(second);
            cluster.crashBroker(1);
            assertThat(roles(cluster.layout()))
                    .containsExactlyInAnyOrder(Controller.Role.DOWN, Controller.Role.DOWN, Controller.Role.STANDBY);
            assertThat(cluster.layout().grid()).contains("broker 1 (dead, unnoticed)", "There is no quorum");

            controllers.start(first);
            awaitLayout(cluster, layout -> layout.grid().contains("broker 1 (down)"));
        }
    }
}
