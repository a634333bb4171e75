package org.partitionlab.planner.internal.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.planner.internal.live.ApplyBench.LIST;
import static org.partitionlab.planner.internal.live.ApplyBench.RATE;
import static org.partitionlab.planner.internal.live.ApplyBench.move;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.live.ApplyBench.Ran;
import org.partitionlab.planner.internal.model.Move;

/** Kills or fails an apply at each of its requests. {@code -Dseeds=2000} tries so many sequences. */
@ExtendWith(OnTheModel.class)
class InterruptedApplyTest {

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

    @BeforeAll
    static void count(@TempDir Path folder) throws IOException {
        requests = requestsOn(new ApplyBench(new ModelCluster(), folder));
    }

    static int requestsOn(ApplyBench bench) throws IOException {
        setUp(bench);
        AtomicInteger count = new AtomicInteger();
        bench.before(request -> count.incrementAndGet()).apply(bench.plan, PACE).succeeded();
        assertThat(count.get()).as("200 seeds must meet every step").isBetween(50, 200);
        return count.get();
    }

    private static void setUp(ApplyBench bench) throws IOException {
        bench.somebodySets(Owner.broker(2), RATE, "777000000");
        bench.create("a", "1:2,2:3,3:1,1:3");
        bench.create("b", "1:2,2:3");
        MOVES.forEach(move -> bench.stage.fill(move.topic(), move.partition(), 20));
        bench.plan("plan.json", MOVES.toArray(Move[]::new));
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 200));
    }

    static IntStream steps() {
        return IntStream.range(0, requests);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void oneCommandEndsTheJobAndLeavesNoThrottle(int seed, ApplyBench bench, ModelCluster model) throws IOException {
        model.lagging = seed / requests % 2 == 1;
        play(bench, seed, requests);
    }

    /** After a time-out, the request may have been carried out or not. */
    @ParameterizedTest
    @MethodSource("steps")
    void aRequestThatTimesOutEndsTheRunTruthfullyAndOneMoreFinishes(int step, ApplyBench bench) throws IOException {
        setUp(bench);
        AtomicInteger left = new AtomicInteger(step);

        Ran ran = bench.through((request, send) -> {
                    Object reply = send.get();
                    if (left.getAndDecrement() == 0) {
                        throw new Failure(Request.LIST_MOVES, "memory", Failure.Kind.TIMED_OUT, "").exception();
                    }
                    return reply;
                })
                .apply(bench.plan, PACE);

        if (ran.status() != 0) {
            assertThat(ran.err()).contains("no answer in time");
            if (ran.err().contains("None of the job's throttles is left")) {
                assertThat(bench.throttles()).containsExactly(EARLIER_RATE);
            }
            bench.apply(bench.plan, PACE).succeeded();
        }
        assertThat(bench.layout().partitions())
                .isEqualTo(MOVES.stream()
                        .map(move -> Partition.of(move.topic(), move.partition(), move.replicas()))
                        .toList());
        bench.assertNothingIsLeftBut(EARLIER_RATE);
    }

    static IntStream reads() {
        return IntStream.rangeClosed(1, 14);
    }

    /** Each read may go to another broker, so one can show an older state than the read before it did. */
    private static ApplyBench.Tap behindAt(int read) {
        List<Object> answers = new ArrayList<>();
        AtomicInteger left = new AtomicInteger(read);
        return (request, send) -> {
            Object fresh = send.get();
            if (!request.equals("describe")) {
                return fresh;
            }
            answers.remove(fresh);
            answers.add(fresh);
            return left.decrementAndGet() == 0 ? answers.get(Math.max(0, answers.size() - 2)) : fresh;
        };
    }

    @ParameterizedTest
    @MethodSource("reads")
    void aBrokerThatIsBehindAtAnyOneReadCostsNeitherTheElectionNorTheSuccess(int read, ApplyBench bench)
            throws IOException {
        bench.create("orders", "1:2");
        bench.plan("plan.json", move("orders", 0, 3, 1));

        bench.through(behindAt(read)).apply(bench.plan, PACE).succeeded();

        assertThat(bench.layout().partitions()).containsExactly(Partition.of("orders", 0, List.of(3, 1)));
        bench.assertNothingIsLeftBut();
    }

    @ParameterizedTest
    @MethodSource("reads")
    void aBrokerThatIsBehindAtAnyOneReadDoesNotMakeANewReplicaSeemOutOfSync(int read, ApplyBench bench)
            throws IOException {
        bench.create("orders", "1");
        bench.plan("plan.json", move("orders", 0, 1, 2));
        ApplyBench.Tap behind = behindAt(read);

        Ran ran = bench.through((request, send) -> {
                    Object reply = behind.on(request, send);
                    if (request.equals("reassign")) {
                        // What a broker shows while the move is in flight.
                        behind.on("describe", () -> bench.stage.cluster().describe(Set.of("orders")));
                    }
                    return reply;
                })
                .apply(bench.plan, PACE);

        assertThat(ran.succeeded().err()).doesNotContain("not in sync");
    }

    @ParameterizedTest
    @MethodSource("reads")
    void aBrokerThatIsBehindAtAnyOneReadDoesNotSpoilAnAbandon(int read, ApplyBench bench) throws IOException {
        interruptOneMove(bench);

        assertThat(bench.through(behindAt(read)).abandon(bench.plan).succeeded().out())
                .contains("As before the job");
        assertThat(bench.replicas("heavy", 0)).containsExactly(2, 1);
    }

    @ParameterizedTest
    @MethodSource("reads")
    void aBrokerThatIsBehindAtAnyOneReadDoesNotSpoilARollback(int read, ApplyBench bench) throws IOException {
        interruptOneMove(bench);

        bench.through(behindAt(read)).apply(bench.rollback).succeeded();
        assertThat(bench.layout().partitions()).containsExactly(Partition.of("heavy", 0, List.of(2, 1)));
    }

    private static void interruptOneMove(ApplyBench bench) throws IOException {
        bench.createHeavy("2:1");
        bench.plan("plan.json", move("heavy", 0, 1, 3));
        bench.killedWhen(request -> bench.layout().partition("heavy", 0).moving())
                .apply(bench.plan, ApplyBench.SLOW);
    }

    /**
     * Kills an apply, does one hostile thing, and ends the job in one of the three ways. Seed N kills it before its Nth
     * request, counted round, so that consecutive seeds meet every step.
     */
    static void play(ApplyBench bench, int seed, int round) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        Hostile hostile = Hostile.values()[random.nextInt(Hostile.values().length)];
        Ending ending = Ending.values()[random.nextInt(Ending.values().length)];
        setUp(bench);
        Layout before = bench.layout();
        AtomicInteger left = new AtomicInteger(seed % round);
        Set<String> others = new TreeSet<>(Set.of(EARLIER_RATE));
        Move victim = MOVES.get(random.nextInt(MOVES.size()));
        int broker = 1 + random.nextInt(4);

        // The hold keeps a batch in flight. It is taken so late that the apply cannot wait for it for long.
        boolean holds = random.nextBoolean();
        bench.killedWhen(request -> {
                    if (holds && request.equals("reassign") && left.get() < 6) {
                        bench.stage.hold(true);
                    }
                    return left.getAndDecrement() == 0;
                })
                .apply(bench.plan, PACE);
        bench.assertAtMostMoving(MOST_MOVES);
        if (hostile == Hostile.MOVE_PARTITION || (hostile == Hostile.STOP_BROKER && ending != Ending.ABANDON)) {
            bench.stage.hold(false);
        }
        act(bench, hostile, victim, broker, others);

        Path file = ending == Ending.ROLL_BACK && Files.exists(bench.rollback) ? bench.rollback : bench.plan;
        boolean abandons = ending == Ending.ABANDON || (ending == Ending.ROLL_BACK && file.equals(bench.plan));
        if (abandons && random.nextBoolean()) {
            AtomicInteger steps = new AtomicInteger(random.nextInt(40));
            bench.killedWhen(request -> steps.getAndDecrement() == 0).abandon(bench.plan);
        }
        if (!abandons) {
            bench.stage.hold(false);
        }
        boolean begun = !bench.journals().isEmpty() || (!abandons && file.equals(bench.rollback));
        Ran ran = abandons ? bench.abandon(file) : bench.apply(file, PACE, false);
        bench.stage.hold(false);
        String story = "seed %d: %s, then %s%n%s%s".formatted(seed, hostile, ending, ran.err(), ran.out());

        if (hostile == Hostile.STOP_BROKER) {
            if (ran.status() == 0) {
                assertThat(bench.throttles()).as(story).isEqualTo(others);
                bench.stage.start(broker);
            } else {
                assertThat(ran.exited(1).err()).as(story).containsIgnoringCase("broker " + broker + " is");
                bench.stage.start(broker);
                ran = abandons ? bench.abandon(file) : bench.apply(file, PACE, false);
            }
        }
        if (hostile == Hostile.DELETE_TOPIC && !begun && !abandons) {
            // No job has begun, or it has ended. A new one is refused, as it would be for a misspelt topic.
            assertThat(ran.err()).as(story).contains("there is no topic " + victim.topic(), "nothing was changed");
        } else {
            assertThat(ran.status()).as("%s%n%s", story, ran.err()).isZero();
            for (Move move : MOVES) {
                List<Integer> was =
                        before.partition(move.topic(), move.partition()).replicas();
                // After an abandon, each partition is as it was or as planned.
                var allowed = abandons
                        ? List.of(was, move.replicas())
                        : List.of(file.equals(bench.plan) ? move.replicas() : was);
                bench.layout()
                        .find(move.topic(), move.partition())
                        .filter(now -> !(abandons && hostile == Hostile.MOVE_PARTITION && move.equals(victim)))
                        .ifPresent(now ->
                                assertThat(allowed).as("%s%n%s", move, story).contains(now.replicas()));
            }
        }
        bench.assertNothingIsLeftBut(others.toArray(String[]::new));
    }

    private static void act(ApplyBench bench, Hostile hostile, Move victim, int broker, Set<String> others) {
        switch (hostile) {
            case DELETE_TOPIC -> bench.stage.delete(victim.topic());
            case GROW_TOPIC -> bench.stage.grow(victim.topic());
            case STOP_BROKER -> bench.stage.stop(broker);
            case MOVE_PARTITION -> {
                bench.stage.awaitMoves();
                bench.somebodyMoves(move(victim.topic(), victim.partition(), 3, 4));
                bench.stage.awaitMoves();
            }
            case CHANGE_RATE -> {
                bench.somebodySets(Owner.broker(broker), RATE, "888000000");
                others.removeIf(throttle -> throttle.startsWith(broker + " "));
                others.add(broker + " " + RATE + "=888000000");
            }
            case CHANGE_LIST -> {
                bench.somebodySets(Owner.topic(victim.topic()), LIST, "0:9");
                others.add(victim.topic() + " " + LIST + "=0:9");
            }
        }
    }
}
