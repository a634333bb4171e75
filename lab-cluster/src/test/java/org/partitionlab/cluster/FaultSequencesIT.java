package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.cluster.internal.bridge.RunningNode;
import org.partitionlab.layout.Broker;
import org.partitionlab.support.internal.Polling;

/** Seeded sequences of faults under traffic. {@code -Dseeds} and {@code -DfirstSeed} choose others. */
class FaultSequencesIT {
    private static final int STEPS = 5;
    private static final List<Integer> BROKERS = List.of(1, 2, 3);
    private static final List<Integer> NODES = List.of(1, 2, 3, 1000, 1001, 1002);

    static IntStream few() {
        int first = Integer.getInteger("firstSeed", 0);
        return IntStream.range(first, first + Integer.getInteger("seeds", 2));
    }

    static IntStream theRest() {
        return IntStream.range(2, 100);
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @MethodSource("theRest")
    void soDoManyMore(int seed) throws IOException {
        afterHealingEveryNodeRejoinsNoRecordIsLostAndClosingLeavesNothing(seed);
    }

    @ParameterizedTest
    @MethodSource("few")
    void afterHealingEveryNodeRejoinsNoRecordIsLostAndClosingLeavesNothing(int seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        List<String> story = new ArrayList<>();
        String listeners;
        Path folder;
        try (LabCluster cluster = LabCluster.builder().controllers(3).network().start()) {
            folder = cluster.folder();
            listeners = Stream.concat(
                            BROKERS.stream().map(cluster::brokerSettings),
                            cluster.controllers().ids().stream().map(cluster.controllers()::settings))
                    .map(settings -> settings.get("listeners") + "," + settings.get("advertised.listeners"))
                    .collect(Collectors.joining(","));
            NetworkIT.create(cluster, "orders", "1:2:3,2:3:1,3:1:2");
            try (Traffic traffic = Traffic.start(cluster, "orders")) {
                traffic.awaitAcknowledged(20);
                for (int step = 0; step < STEPS; step++) {
                    story.add(harm(cluster, random));
                    // Half of the faults last until Kafka has noticed one, or would have.
                    int known = cluster.history().size();
                    Polling.every(Duration.ofMillis(50))
                            .atMost(Duration.ofMillis(random.nextBoolean() ? 300 : 6000))
                            .until(() -> cluster.history().size() > known);
                }
                mend(cluster);
                traffic.awaitAcknowledged(20);
                TrafficReport report = traffic.stop();
                assertThat(report.lost()).as("%s", story).isEmpty();
                assertThat(report.doubled()).as("%s", story).isEmpty();
            }
            assertThat(cluster.layout().brokers()).as("%s", story).allMatch(Broker::live);
            assertThat(cluster.layout().partitions())
                    .as("%s", story)
                    .allMatch(partition -> partition.isr().size() == 3);
            long committed = cluster.controllers().committed().offset();
            NetworkIT.awaitThat(() -> cluster.open().quorum().members().stream()
                    .allMatch(node -> node.ask(RunningNode::committedOffset).orElse(-1L) >= committed));
        } catch (LabClusterException e) {
            throw new AssertionError("After " + story, e);
        }

        assertThat(folder).doesNotExist();
        for (String listener : listeners.split(",")) {
            new ServerSocket(Integer.parseInt(listener.replaceAll(".*:", "")), 1, InetAddress.getLoopbackAddress())
                    .close();
        }
        Supplier<List<String>> left = () -> Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !before.contains(thread))
                .map(Thread::getName)
                // These serve the whole JVM, and are started by its first cluster.
                .filter(name -> !name.matches(
                        "metrics-meter-tick-thread.*|ForkJoinPool.*|CompletableFutureDelayScheduler|lab-preload.*"))
                .toList();
        assertThat(Polling.every(Duration.ofMillis(20))
                        .atMost(Duration.ofSeconds(10))
                        .until(left::get, List::isEmpty))
                .isEmpty();
    }

    private static String harm(LabCluster cluster, SplittableRandom random) {
        Network network = cluster.network();
        int one = NODES.get(random.nextInt(6));
        int other = NODES.get((NODES.indexOf(one) + random.nextInt(1, 6)) % 6);
        int broker = BROKERS.get(random.nextInt(3));
        int controller = 1000 + random.nextInt(3);
        int kind = random.nextInt(9);
        switch (kind) {
            case 0 -> network.isolate(one);
            case 1 -> network.cut(one, other);
            case 2 -> network.cutOneWay(one, other);
            case 3 -> network.cutFromClients(broker);
            case 4 -> network.delay(one, other, Duration.ofMillis(random.nextInt(10, 1500)));
            case 5 -> network.loseReplies(broker, random.nextInt(1, 4));
            case 6 -> network.heal(one, other);
            case 7 -> {
                if (cluster.controllers().isRunning(controller)) {
                    cluster.controllers().crash(controller);
                } else {
                    cluster.controllers().start(controller);
                }
                return "controller " + controller + " runs: "
                        + cluster.controllers().isRunning(controller);
            }
            default -> {
                if (cluster.isRunning(broker)) {
                    cluster.crashBroker(broker);
                }
                return "broker " + broker + " has crashed";
            }
        }
        return network.faults().toString();
    }

    private static void mend(LabCluster cluster) {
        cluster.network().heal();
        cluster.controllers().ids().stream()
                .filter(id -> !cluster.controllers().isRunning(id))
                .forEach(cluster.controllers()::start);
        BROKERS.stream().filter(id -> !cluster.isRunning(id)).forEach(cluster::startBroker);
        cluster.awaitInSync();
    }
}
