package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.partitionlab.cli.internal.ApplyBench.RATE;
import static org.partitionlab.cli.internal.ApplyBench.move;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.IsrHold;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.ClientSettings;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.live.Pace;
import org.partitionlab.planner.internal.live.Request;
import org.partitionlab.planner.internal.model.Move;

/**
 * Kills an apply, does one hostile thing, and ends the job in one of the three ways. Seed N kills it before its Nth
 * request, counted round, so that consecutive seeds meet every step. {@code -Dseeds=200} tries so many.
 */
@EmbeddedCluster(brokers = 4, settings = "broker.session.timeout.ms=1500")
class InterruptedApplyIT {

    private static final int MOST_MOVES = 2;
    private static final Pace PACE = new Pace(OptionalLong.of(50_000_000), MOST_MOVES, Duration.ofMinutes(1));
    private static final String EARLIER_RATE = "2 " + RATE + "=777000000";
    private static final List<Move> MOVES = List.of(
            move("a", 0, 2, 4),
            move("a", 1, 4, 3),
            move("a", 2, 1, 3),
            move("a", 3, 1, 4),
            move("b", 0, 4, 1, 2),
            move("b", 1, 3, 2));

    private static int requests;

    enum Hostile {
        DELETE_TOPIC,
        GROW_TOPIC,
        STOP_BROKER,
        MOVE_PARTITION,
        CHANGE_RATE,
        CHANGE_LIST
    }

    enum Ending {
        RESUME,
        ROLL_BACK,
        ABANDON
    }

    private ApplyBench bench;
    private Path plan;
    private final AtomicReference<IsrHold> hold = new AtomicReference<>();

    static IntStream seeds() {
        Integer count = Integer.getInteger("seeds");
        int first = Integer.getInteger("firstSeed", 0);
        return count == null
                ? IntStream.range(0, 12).map(seed -> 20 + seed * 11)
                : IntStream.range(first, first + count);
    }

    @BeforeAll
    static void countTheRequests(LabCluster cluster, @TempDir Path folder) throws Exception {
        InterruptedApplyIT trial = new InterruptedApplyIT();
        trial.setUp(cluster, folder);
        trial.bench.killApply(trial.plan, PACE, request -> ++requests < 0);
        assertThat(requests).as("200 seeds must meet every step").isBetween(50, 200);
    }

    private void setUp(LabCluster cluster, Path folder) throws Exception {
        bench = new ApplyBench(cluster, folder);
        // A seed that has failed may have left one down.
        cluster.brokerIds().stream().filter(id -> !cluster.isRunning(id)).forEach(cluster::startBroker);
        cluster.admin().deleteTopics(cluster.layout().topics()).all().get();
        for (int broker : cluster.brokerIds()) {
            setRate(broker, broker == 2 ? "777000000" : null);
        }
        bench.create("a", "1:2,2:3,3:1,1:3");
        bench.create("b", "1:2,2:3");
        try (var producer =
                new KafkaProducer<>(cluster.clientSettings(), new StringSerializer(), new StringSerializer())) {
            MOVES.forEach(move -> IntStream.range(0, 20)
                    .forEach(number -> producer.send(
                            new ProducerRecord<>(move.topic(), move.partition(), null, move.name() + " " + number))));
        }
        plan = bench.plan("plan.json", MOVES.toArray(Move[]::new));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void oneCommandEndsTheJobAndLeavesNoThrottle(int seed, LabCluster cluster, @TempDir Path folder) throws Exception {
        SplittableRandom random = new SplittableRandom(seed);
        Hostile hostile = Hostile.values()[random.nextInt(Hostile.values().length)];
        Ending ending = Ending.values()[random.nextInt(Ending.values().length)];
        setUp(cluster, folder);
        Layout before = cluster.layout();
        int firstMoment = cluster.history().size();
        AtomicInteger left = new AtomicInteger(seed % requests);
        Set<String> others = new TreeSet<>(Set.of(EARLIER_RATE));
        Move victim = MOVES.get(random.nextInt(MOVES.size()));
        int broker = 1 + random.nextInt(4);

        // The hold keeps a batch in flight. It is taken so late that the apply cannot wait for it for long.

        boolean holds = random.nextBoolean();
        bench.killApply(plan, PACE, request -> {
            if (holds && request == Request.REASSIGN && left.get() < 6 && hold.get() == null) {
                hold.set(cluster.holdIsrChanges());
            }
            return left.getAndDecrement() == 0;
        });
        assertThat(cluster.history().stream().skip(firstMoment).map(ClusterMoment::layout))
                .allSatisfy(this::assertBounded);
        if (hostile == Hostile.MOVE_PARTITION || hostile == Hostile.STOP_BROKER && ending != Ending.ABANDON) {
            release();
        }
        act(hostile, victim, broker, others);

        Path rollback = folder.resolve("plan.rollback.json");
        Path file = ending == Ending.ROLL_BACK && Files.exists(rollback) ? rollback : plan;
        boolean abandons = ending == Ending.ABANDON || ending == Ending.ROLL_BACK && file.equals(plan);
        if (abandons && random.nextBoolean()) {
            AtomicInteger steps = new AtomicInteger(random.nextInt(40));
            bench.killAbandon(plan, request -> steps.getAndDecrement() == 0);
        }
        if (!abandons) {
            release();
        }
        boolean begun = !bench.journals().isEmpty() || !abandons && file.equals(rollback);
        String option = abandons ? "--abandon" : "--max-moves=" + MOST_MOVES;
        Ran ran = bench.apply(file, option);
        release();
        String story = "seed %d: %s, then %s%n%s%s".formatted(seed, hostile, ending, ran.err(), ran.out());

        if (hostile == Hostile.STOP_BROKER) {
            if (ran.status() != 0) {
                assertThat(ran.status()).as(story).isOne();
                assertThat(ran.err()).as(story).containsIgnoringCase("broker " + broker + " is");
            } else {
                assertThat(bench.throttles()).as(story).isEqualTo(others);
            }
            cluster.startBroker(broker);
            cluster.awaitInSync();
            ran = ran.status() == 0 ? ran : bench.apply(file, option);
        }
        if (hostile == Hostile.DELETE_TOPIC && !begun && !abandons) {
            // No job has begun, or it has ended. A new one is refused, as it would be for a misspelt topic.
            assertThat(ran.err()).as(story).contains("there is no topic " + victim.topic(), "nothing was changed");
        } else {
            assertThat(ran.status()).as("%s%n%s", story, ran.err()).isZero();
            assertReplicas(abandons ? null : file, before, hostile == Hostile.MOVE_PARTITION ? victim : null, story);
        }
        assertThat(bench.journals()).as(story).isEmpty();
        assertThat(bench.throttles()).as(story).isEqualTo(others);
        assertThat(bench.now().layout().partitions()).as(story).noneMatch(Partition::moving);
        assertRecords(story);
    }

    @AfterEach
    void release() {
        Optional.ofNullable(hold.getAndSet(null)).ifPresent(IsrHold::close);
    }

    private void act(Hostile hostile, Move victim, int broker, Set<String> others) throws Exception {
        LabCluster cluster = bench.cluster();
        switch (hostile) {
            case DELETE_TOPIC -> bench.run("kafka-topics.sh --delete --topic " + victim.topic());
            case GROW_TOPIC -> grow(victim.topic());
            case STOP_BROKER -> cluster.stopBroker(broker);
            case MOVE_PARTITION -> {
                cluster.awaitReassignments();
                var elsewhere = Optional.of(new NewPartitionReassignment(List.of(3, 4)));
                cluster.admin()
                        .alterPartitionReassignments(Map.of(victim.topicPartition(), elsewhere))
                        .all()
                        .get();
                cluster.awaitReassignments();
            }
            case CHANGE_RATE -> {
                bench.run("kafka-configs.sh --alter --broker " + broker + " --add-config " + RATE + "=888000000");
                others.removeIf(throttle -> throttle.startsWith(broker + " "));
                others.add(broker + " " + RATE + "=888000000");
            }
            case CHANGE_LIST -> {
                String list = "follower.replication.throttled.replicas=0:9";
                bench.run("kafka-configs.sh --alter --topic " + victim.topic() + " --add-config " + list);
                others.add(victim.topic() + " " + list);
            }
        }
    }

    private void grow(String topic) throws Exception {
        int count = bench.now().layout().partitions(topic).size();
        bench.cluster()
                .admin()
                .createPartitions(Map.of(topic, NewPartitions.increaseTo(count + 1)))
                .all()
                .get();
    }

    private void setRate(int broker, String rate) throws Exception {
        var type = rate == null ? AlterConfigOp.OpType.DELETE : AlterConfigOp.OpType.SET;
        bench.cluster()
                .admin()
                .incrementalAlterConfigs(Map.of(
                        new ConfigResource(ConfigResource.Type.BROKER, "" + broker),
                        List.of(new AlterConfigOp(new ConfigEntry(RATE, rate), type))))
                .all()
                .get();
    }

    private void assertBounded(Layout layout) {
        assertThat(layout.partitions().stream()
                        .filter(Partition::moving)
                        .flatMap(partition -> partition.replicas().stream())
                        .collect(Collectors.groupingBy(id -> id, Collectors.counting()))
                        .values())
                .allMatch(count -> count <= MOST_MOVES);
    }

    /** After an abandon, with no {@code applied} file, each partition is as it was or as planned. */
    private void assertReplicas(Path applied, Layout before, Move movedByOthers, String story) {
        for (Move move : MOVES) {
            List<Integer> was = before.partition(move.topic(), move.partition()).replicas();
            bench.now()
                    .layout()
                    .find(move.topic(), move.partition())
                    .map(Partition::replicas)
                    .ifPresent(now -> {
                        if (applied != null) {
                            assertThat(now)
                                    .as("%s%n%s", move, story)
                                    .isEqualTo(applied.equals(plan) ? move.replicas() : was);
                        } else if (!move.equals(movedByOthers)) {
                            assertThat(List.of(was, move.replicas()))
                                    .as("%s%n%s", move, story)
                                    .contains(now);
                        }
                    });
        }
    }

    private void assertRecords(String story) {
        List<Move> left = MOVES.stream()
                .filter(move -> bench.now().topicId(move.topic()).isPresent())
                .toList();
        List<String> read = new ArrayList<>();
        try (var consumer = new KafkaConsumer<>(
                ClientSettings.consumer(bench.cluster().bootstrapServers()),
                new StringDeserializer(),
                new StringDeserializer())) {
            consumer.assign(left.stream().map(Move::topicPartition).toList());
            Map<TopicPartition, Long> ends = consumer.endOffsets(consumer.assignment());
            await().pollInSameThread()
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(1))
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> {
                        consumer.poll(Duration.ofMillis(20)).forEach(record -> read.add(record.value()));
                        return ends.entrySet().stream()
                                .allMatch(end -> consumer.position(end.getKey()) >= end.getValue());
                    });
        }
        assertThat(read)
                .as(story)
                .containsExactlyInAnyOrderElementsOf(left.stream()
                        .flatMap(move -> IntStream.range(0, 20).mapToObj(number -> move.name() + " " + number))
                        .toList());
    }
}
