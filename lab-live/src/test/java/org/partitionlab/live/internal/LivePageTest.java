package org.partitionlab.live.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.TopicPartitionReplica;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.layout.Disk;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Surroundings;
import org.partitionlab.layout.internal.Chip;
import org.partitionlab.support.internal.Guarantees;

class LivePageTest {
    private static String statusOf(LivePage page, String method, String path, String host) throws IOException {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(page.address()).getPort())) {
            socket.getOutputStream()
                    .write((method + " " + path + " HTTP/1.1\r\nHost: " + host + "\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9);
        }
    }

    private static NavigableSet<String> filesIn(Path folder, String suffix) {
        return new TreeSet<>(List.of(folder.toFile().list((unused, name) -> name.endsWith(suffix))));
    }

    @ParameterizedTest
    @CsvSource({
        "GET, /, localhost:80, 200",
        "GET, /news//-1, 127.0.0.1:80, 200",
        "GET, /, localhost.example, 403",
        "POST, /, localhost, 405",
        "GET, /../LivePage.class, localhost, 404"
    })
    void itOnlyShowsAndOnlyUnderItsOwnNames(String method, String path, String host, String status) throws IOException {
        try (LivePage page = new LivePage(0)) {
            assertThat(statusOf(page, method, path, host)).isEqualTo(status);
        }
    }

    @Test
    void aMoveBetweenDisksIsAStepWhenItBeginsEndsOrIsGivenUp(@TempDir Path disks) throws Exception {
        try (LabCluster cluster = LabCluster.builder()
                .brokers(1)
                .brokerSetting(1, "log.dirs", disks.resolve("a") + "," + disks.resolve("b"))
                .start()) {
            cluster.terminal().run("kafka-topics.sh --create --topic orders").orThrow();
            cluster.terminal()
                    .run("kafka-producer-perf-test.sh --topic orders --num-records 60 --record-size"
                            + " 100000 --throughput -1")
                    .orThrow();
            TopicPartition orders = new TopicPartition("orders", 0);
            await().dontCatchUncaughtExceptions()
                    .until(() -> cluster.history().stream()
                            .anyMatch(state -> state.disk(orders, 1).isPresent()));
            List<Disk> byBytes = disksOf(cluster).stream()
                    .sorted(Comparator.comparingLong(Disk::bytes))
                    .toList();
            String to = Path.of(byBytes.get(0).path()).getFileName() + " of broker 1";
            String throttle = "kafka-configs.sh --alter --broker 1 --%s-config " + Guarantees.DISK_THROTTLE;
            cluster.terminal().run(throttle.formatted("add") + "=1000").orThrow();
            Timeline timeline = new Timeline(new LivePage.Subject(cluster, false));

            for (int target : List.of(0, 1, 0)) {
                var replica = new TopicPartitionReplica("orders", 0, 1);
                cluster.admin()
                        .alterReplicaLogDirs(Map.of(replica, byBytes.get(target).path()))
                        .all()
                        .get();
                timeline.catchUp(disksOf(cluster));
            }
            List<Disk> outdated = disksOf(cluster);
            cluster.terminal().run(throttle.formatted("delete")).orThrow();
            cluster.awaitReassignments();
            timeline.catchUp(outdated);
            timeline.catchUp(disksOf(cluster));

            assertThat(timeline.after(0).stream()
                            .map(Timeline.Step::sentence)
                            .filter(step -> step.contains("orders-0")))
                    .containsExactly(
                            "orders-0 began to move to " + to,
                            "the move of orders-0 to " + to + " was given up",
                            "orders-0 began to move to " + to,
                            "orders-0 has moved to " + to);
            Frame past = Frame.of(timeline, timeline.step(1).orElseThrow(), Map.of());
            assertThat(past.health()).extracting(Health.Item::text).contains("1 replica moving between disks");
            assertThat(past.rows().get(0).cells().stream().flatMap(List::stream).map(Chip::text))
                    .containsExactlyInAnyOrder("p0*", ">p0");
            assertThat(Frame.of(timeline, timeline.last(), Map.of()).copies()).isEmpty();

            cluster.admin()
                    .alterReplicaLogDirs(Map.of(
                            new TopicPartitionReplica("orders", 0, 1),
                            byBytes.get(1).path()))
                    .all()
                    .get();
            String back =
                    "orders-0 has moved to " + Path.of(byBytes.get(1).path()).getFileName() + " of broker 1";
            await("a real move back")
                    .dontCatchUncaughtExceptions()
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> {
                        timeline.catchUp(List.of());
                        return timeline.last().sentence().equals(back);
                    });
        }
    }

    @Test
    void aReturnToTheDiskThatWasJustLeftIsUnsettledForThreeSeconds() {
        Function<String, Layout> on = path -> new Layout(
                List.of(),
                List.of(),
                Surroundings.NONE.withDisks(
                        List.of(new Disk(1, path, false, false, List.of(new Disk.Replica("orders", 0, 0, false))))));
        DiskPlaces places = new DiskPlaces();

        places.changed(on.apply("/a"), on.apply("/b"), Instant.EPOCH);

        assertThat(places.isUnsettled(on.apply("/a"), Instant.ofEpochMilli(350)))
                .isTrue();
        assertThat(places.isUnsettled(on.apply("/a"), Instant.ofEpochMilli(3001)))
                .isFalse();
        assertThat(places.isUnsettled(on.apply("/b"), Instant.ofEpochMilli(350)))
                .isFalse();
        assertThat(places.isUnsettled(on.apply("/c"), Instant.ofEpochMilli(350)))
                .isFalse();
    }

    @Test
    void withNoQuorumADeadLeaderIsTroubleAndTheClockNeverRunsBack() {
        try (LabCluster cluster = LabCluster.builder().brokers(2).controllers(3).start()) {
            cluster.terminal()
                    .run("kafka-topics.sh --create --topic orders --replica-assignment 2:1,1:2")
                    .orThrow();
            Timeline timeline = new Timeline(new LivePage.Subject(cluster, false));
            int first = cluster.controllers().active();
            cluster.controllers().crash(first);
            cluster.controllers().stop(cluster.controllers().active());
            cluster.crashBroker(2);
            timeline.catchUp(List.of());

            assertThat(Frame.of(timeline, timeline.last(), Map.of()).health())
                    .extracting(Health.Item::text)
                    .contains("1 partition led by a dead broker")
                    .noneMatch(text -> text.contains("in sync"));

            cluster.controllers().start(first);
            timeline.catchUp(List.of());

            assertThat(timeline.after(0)).extracting(Timeline.Step::time).isSorted();
        }
    }

    private static List<Disk> disksOf(LabCluster cluster) {
        return cluster.layout().surroundings().disks();
    }

    @Test
    void aPortInUseIsNamed() throws IOException {
        try (LivePage page = new LivePage(0)) {
            int port = URI.create(page.address()).getPort();

            assertThatThrownBy(() -> new LivePage(port)).hasMessageStartingWith("Port " + port + " is in use");
        }
    }

    @Test
    @EmbeddedCluster(brokers = 2)
    void theTimelineBeginsWithThePresentTellsEachStepAndIsBounded(LabCluster cluster) throws Exception {
        cluster.terminal()
                .run("kafka-topics.sh --create --topic orders --replica-assignment 2:1")
                .orThrow();
        Timeline timeline = new Timeline(new LivePage.Subject(cluster, false));

        cluster.stopBroker(2);
        timeline.catchUp(List.of());

        assertThat(timeline.after(-1))
                .extracting(Timeline.Step::sentence)
                .containsExactly(
                        "the timeline begins", "broker 2 is stopping; orders-0 is now led by 1", "broker 2 stopped");

        for (int days = 1; days <= Timeline.MOST_STEPS; days++) {
            var change =
                    new AlterConfigOp(new ConfigEntry("retention.ms", days + "00000000"), AlterConfigOp.OpType.SET);
            cluster.admin()
                    .incrementalAlterConfigs(
                            Map.of(new ConfigResource(ConfigResource.Type.TOPIC, "orders"), List.of(change)))
                    .all()
                    .get();
        }
        timeline.catchUp(List.of());

        assertThat(timeline.after(-1)).hasSize(Timeline.MOST_STEPS);
        assertThat(timeline.step(0)).isEmpty();
        assertThat(timeline.after(-1).get(0).sentence()).isEqualTo("retention.ms=100000000 was set on orders");
    }

    @Test
    void theLineOfHealthLeadsToThePartitionsThatKafkasToolLists() {
        try (LabCluster cluster =
                LabCluster.builder().setting("min.insync.replicas", "2").start()) {
            Stream.of(
                            "plain --replica-assignment 1:2,1:3,2:3",
                            "single --replica-assignment 1,3",
                            "wide --replica-assignment 1:2:3",
                            "strict --replica-assignment 1:2:3 --config min.insync.replicas=3")
                    .forEach(topic -> cluster.terminal()
                            .run("kafka-topics.sh --create --topic " + topic)
                            .orThrow());
            cluster.stopBroker(3);
            Timeline timeline = new Timeline(new LivePage.Subject(cluster, false));
            Frame frame = Frame.of(
                    timeline, timeline.last(), Map.of(1, cluster.brokerSettings(1), 2, cluster.brokerSettings(2)));

            Map.of("OFFLINE", "unavailable", "BELOW_MINIMUM", "under-min-isr", "UNDER_REPLICATED", "under-replicated")
                    .forEach((id, option) -> assertThat(frame.health().stream()
                                    .filter(item -> item.id().equals(id))
                                    .flatMap(item -> item.partitions().entrySet().stream())
                                    .flatMap(topic ->
                                            topic.getValue().stream().map(number -> topic.getKey() + " " + number)))
                            .as(id)
                            .isNotEmpty()
                            .containsExactlyInAnyOrderElementsOf(cluster.terminal()
                                    .run("kafka-topics.sh --describe --" + option + "-partitions")
                                    .stdout()
                                    .lines()
                                    .map(line -> line.replaceFirst("\\s*Topic: (\\S+)\\s+Partition: (\\d+).*", "$1 $2"))
                                    .toList()));
            assertThat(frame.rows())
                    .extracting(Frame.Row::topic)
                    .as("the worst first")
                    .containsExactly("single", "plain", "strict", "wide");
        }
    }

    @Test
    void aTrimmedLogStillGivesAPictureAndTheTimelineNamesTheGap() throws Exception {
        try (LabCluster cluster = LabCluster.builder()
                .brokers(1)
                .controllerSetting("metadata.log.segment.ms", "1")
                .controllerSetting("metadata.log.max.record.bytes.between.snapshots", "1")
                .start()) {
            Timeline early = new Timeline(new LivePage.Subject(cluster, false));
            cluster.terminal().run("kafka-topics.sh --create --topic orders").orThrow();

            // HistoryIT has Kafka's own cleaner do this.
            Path log = Path.of(cluster.controllerSettings().get("log.dirs"), "__cluster_metadata-0");
            NavigableSet<String> written = filesIn(log, ".log");
            await().until(() -> {
                String next = filesIn(log, ".log").higher(written.last());
                return next != null && filesIn(log, ".checkpoint").higher(next) != null;
            });
            for (String segment : written) {
                Files.delete(log.resolve(segment));
            }
            early.catchUp(List.of());
            Timeline late = new Timeline(new LivePage.Subject(cluster, false));

            assertThat(early.last().sentence()).contains("the steps that led here are unknown");
            assertThat(List.of(early, late))
                    .allSatisfy(timeline -> assertThat(Frame.of(timeline, timeline.last(), Map.of())
                                    .rows())
                            .extracting(Frame.Row::topic)
                            .containsExactly("orders"));
        }
    }
}
