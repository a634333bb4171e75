package org.partitionlab.planner.internal.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.partitionlab.planner.internal.live.ApplyBench.FAST;
import static org.partitionlab.planner.internal.live.ApplyBench.LIST;
import static org.partitionlab.planner.internal.live.ApplyBench.RATE;
import static org.partitionlab.planner.internal.live.ApplyBench.move;
import static org.partitionlab.planner.internal.live.ApplyBench.pace;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.live.ApplyBench.Ran;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.read.PlanText;

/** One run of an apply. {@link ApplyContractIT} also runs each test that does not ask for the model. */
@ExtendWith(OnTheModel.class)
class ApplyTest {

    private static final Pace ONE_AT_A_TIME = new Pace(FAST.throttle(), 1, Duration.ofMinutes(1));

    @Test
    void aPlanIsMovedElectedAndRolledBack(ApplyBench bench) throws IOException {
        bench.create("orders", "1:2,2:3");
        bench.create("pay", "3:1:2");
        Layout before = bench.layout();
        bench.plan("plan.json", move("orders", 0, 4, 1), move("orders", 1, 1, 4), move("pay", 0, 2, 1));

        assertThat(bench.apply(bench.plan, FAST).succeeded().out()).startsWith("Done.");
        assertThat(bench.layout().partitions()).extracting(Partition::leader).containsExactly(4, 1, 2);
        assertThat(bench.apply(bench.plan).succeeded().out()).contains("already as the plan has it");

        bench.apply(bench.rollback).succeeded();
        assertThat(bench.layout().partitions()).isEqualTo(before.partitions());
        bench.assertNothingIsLeftBut();
    }

    @Test
    void anUnsafePlanChangesNothing(ApplyBench bench, ModelCluster model) throws IOException {
        bench.create("safe", "1:2");
        bench.create("alone", "3");
        model.stop(3);
        int moments = model.history().size();
        bench.plan("plan.json", move("safe", 0, 2, 3), move("alone", 0, 1));

        assertThat(bench.apply(bench.plan).exited(1).err())
                .contains("safe-0: broker 3 is down", "alone-0: it has no leader");
        // The gate is apply's own, so a caller that forgets to ask cannot get past it.
        PlanText text = PlanText.read(Files.readString(bench.plan), "plan");
        Apply apply = new Apply(new LiveCluster(model, model, FillLimit.DEFAULT), text, JobFiles.of(bench.plan), false);
        assertThatThrownBy(() ->
                        apply.run(FAST, step -> {}, new ProgressBar(new PrintWriter(new StringWriter()), false, model)))
                .hasMessageContainingAll("not safe", "safe-0: broker 3 is down");
        assertThat(model.history()).hasSize(moments);
        assertThat(bench.files()).containsExactly("plan.json");
    }

    @Test
    void aMoveThatIsTakenOverKeepsItsLeaderFirstInTheRollback(ApplyBench bench) throws IOException {
        bench.createHeavy("2:1");
        bench.plan("plan.json", move("heavy", 0, 1, 3));
        bench.somebodySets(Owner.broker(3), RATE, "1000");
        bench.somebodySets(Owner.topic("heavy"), LIST, "0:3");
        bench.stage.settle();
        bench.somebodyMoves(move("heavy", 0, 1, 3));

        assertThat(bench.apply(bench.plan, FAST).succeeded().err()).contains("it is moving already", "did not set");

        assertThat(bench.rollback).content().contains("[2,1]");
        bench.assertNothingIsLeftBut("3 " + RATE + "=1000", "heavy " + LIST + "=0:3");
    }

    @Test
    void theClusterIsLookedAtAgainBeforeEachBatch(ApplyBench bench) throws IOException {
        bench.create("orders", "1,1,1");
        bench.plan("plan.json", move("orders", 0, 2), move("orders", 1, 3), move("orders", 2, 2));

        bench.before(once("reassign", () -> bench.stage.stop(3)))
                .apply(bench.plan, ONE_AT_A_TIME)
                .exited(1);

        assertThat(bench.layout().partitions())
                .extracting(Partition::replicas)
                .containsExactly(List.of(2), List.of(1), List.of(2));
        assertThat(bench.throttles()).isEmpty();
        assertThat(bench.journals()).containsExactly("plan.journal.json");
    }

    private static Consumer<String> once(String awaited, Runnable action) {
        List<Runnable> due = new ArrayList<>(List.of(action));
        return request -> {
            if (request.equals(awaited) && !due.isEmpty()) {
                due.remove(0).run();
            }
        };
    }

    @Test
    void aRateForTheWholeClusterIsShownAndStays(ApplyBench bench) throws IOException {
        bench.create("rated", "1");
        bench.somebodySets(Owner.ALL_BROKERS, RATE, "777000000");

        assertThat(bench.apply(bench.plan("plan.json", move("rated", 0, 2)), FAST)
                        .succeeded()
                        .err())
                .contains("set for the whole cluster: " + RATE + "=777000000");
        bench.assertNothingIsLeftBut("<default> " + RATE + "=777000000");
    }

    @Test
    void aChangeDuringTheRunIsLeftAlone(ApplyBench bench) throws IOException {
        bench.create("a", "1");
        bench.create("b", "1:2");
        bench.plan("plan.json", move("a", 0, 2), move("b", 0, 1, 3));

        Ran ran = bench.before(once("reassign", () -> bench.somebodyMoves(move("b", 0, 2, 1))))
                .apply(bench.plan);

        assertThat(ran.exited(1).err()).contains("b-0: somebody has changed it during this run.");
        assertThat(bench.replicas("b", 0)).containsExactly(2, 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            REASSIGN | NOT_AUTHORISED | Could not reassign the partitions (memory): not authorised. The login needs
            REASSIGN | TIMED_OUT | Could not reassign the partitions (memory): no answer in time.
            REASSIGN | OTHER | orders-0: not moved: Kafka refused the move: Refused.
            ELECT | OTHER | its preferred leader does not lead, since the election failed: Refused.
            WRITE_THROTTLES | NOT_AUTHORISED | The login needs AlterConfigs on the topics and on the cluster.
            READ_SETTINGS | NOT_AUTHORISED | The login needs DescribeConfigs on the topics and on the cluster.
            """)
    void aRefusalIsNamedLeavesNoThrottleAndIsResumed(
            Request request, Failure.Kind kind, String said, ApplyBench bench, ModelCluster model) throws IOException {
        bench.create("orders", "1:2");
        bench.plan("plan.json", move("orders", 0, 3, 1));
        model.refused.put(request, kind);

        assertThat(bench.apply(bench.plan, FAST).exited(1).err()).contains(said, "the job is unfinished");
        assertThat(bench.throttles()).isEmpty();

        model.refused.clear();
        bench.apply(bench.plan).succeeded();
        assertThat(bench.layout().partitions()).containsExactly(Partition.of("orders", 0, List.of(3, 1)));
        bench.assertNothingIsLeftBut();
    }

    @ParameterizedTest
    @CsvSource({
        "'y\n', UTF-8, 0",
        "' YES\r\n', UTF-8, 0",
        "'\uFEFFy\r\n', UTF-8, 0",
        "'y\r\n', UTF-16, 0",
        "'n\n', UTF-8, 1",
        "'\ny\n', UTF-8, 1",
        "'yes?', UTF-8, 1",
        "'', UTF-8, 1"
    })
    void onlyAYesLetsItBegin(String typed, String encoding, int status, ApplyBench bench) throws IOException {
        bench.create("orders", "1");
        bench.answer = new ByteArrayInputStream(typed.getBytes(encoding));

        assertThat(bench.apply(bench.plan("plan.json", move("orders", 0, 2)))
                        .exited(status)
                        .err())
                .contains("Apply this plan to cluster model at memory? [y/N] ");
        assertThat(bench.replicas("orders", 0)).containsExactly(status == 0 ? 2 : 1);
        assertThat(bench.files()).hasSize(status == 0 ? 2 : 1);
    }

    @Test
    void aSlowCopyIsNoStallAndShowsItsProgress(ApplyBench bench, ModelCluster model) throws IOException {
        bench.createHeavy("1");

        Ran ran = bench.apply(
                bench.plan("plan.json", move("heavy", 0, 2)),
                new Pace(OptionalLong.of(10_000), 1, Duration.ofSeconds(5)));

        assertThat(ran.succeeded().err())
                .contains(
                        "Expected time: about 3 min",
                        "  0%  0 B of 2.0 MB, 3 min left  heavy (1/1): 0 of 1",
                        " 50%  1.0 MB of 2.0 MB, 98 s left  heavy",
                        "100%  2.0 MB of 2.0 MB  heavy (1/1): 1 of 1");
        assertThat(Duration.ofNanos(model.nanos()).toSeconds()).isEqualTo(200);
    }

    @Test
    void anotherReassignmentStopsTheRunBeforeItsNextBatch(ApplyBench bench, ModelCluster model) throws IOException {
        bench.create("orders", "1,1");
        bench.create("theirs", "3");
        model.stop(4);
        bench.plan("plan.json", move("orders", 0, 2), move("orders", 1, 2));

        Ran ran = bench.before(once("reassign", () -> bench.somebodyMoves(move("theirs", 0, 4))))
                .apply(bench.plan, ONE_AT_A_TIME);

        assertThat(ran.exited(1).err())
                .contains("Somebody has begun another reassignment, of theirs-0", "orders-1: not as planned yet.");
        assertThat(bench.throttles()).isEmpty();
    }

    @Test
    void aBrokerThatIsCordonedDuringALongMoveGetsNothingMore(ApplyBench bench, ModelCluster model) throws IOException {
        bench.createHeavy("1");
        bench.create("late", "1");
        bench.plan("plan.json", move("heavy", 0, 2), move("late", 0, 3));

        Ran ran = bench.before(once("reassign", () -> model.cordoned.add(3))).apply(bench.plan, pace(50_000));

        assertThat(ran.exited(1).err()).contains("late-0: not moved: broker 3 is cordoned");
        assertThat(model.history())
                .allMatch(moment -> moment.throttles().stream().noneMatch(any -> any.startsWith("3 ")));
    }

    @Test
    void aTopicThatIsHiddenWhileItsMoveStallsIsNamed(ApplyBench bench, ModelCluster model) throws IOException {
        bench.create("orders", "1");
        model.hold(true);
        bench.plan("plan.json", move("orders", 0, 2));

        Ran ran =
                bench.before(once("reassign", () -> model.hidden.add("orders"))).apply(bench.plan);

        assertThat(ran.exited(1).err()).contains("orders-0: not moved: its topic cannot be described");
        assertThat(bench.journals()).isNotEmpty();
    }

    @Test
    void aMoveWhoseOnlyInSyncReplicaIsNewIsNeverCancelled(ApplyBench bench, ModelCluster model) throws IOException {
        bench.createHeavy("1");
        bench.plan("plan.json", move("heavy", 0, 2, 3));
        bench.before(once("reassign", () -> model.stop(3)))
                .apply(bench.plan, FAST)
                .exited(1);
        model.stop(1);

        assertThat(bench.abandon(bench.plan).exited(1).err())
                .contains("heavy-0: only its new replicas are in sync", "Any throttle stays");
        assertThat(bench.layout().partition("heavy", 0).moving()).isTrue();
    }

    /** A list of all of them would not fit in a setting. */
    @ParameterizedTest
    @ValueSource(ints = {250, 5000})
    void thousandsOfPartitionsOfOneTopicMoveUnderAThrottle(int mostMoves, ApplyBench bench, ModelCluster model)
            throws IOException {
        model.brokers.put(123456789, new Broker(123456789, null, true));

        moveMany(bench, 2100, 123456789, mostMoves);

        assertThat(model.history().stream()
                        .flatMap(moment -> moment.throttles().stream())
                        .anyMatch(any -> any.endsWith("=*")))
                .isEqualTo(mostMoves > 250);
    }

    static void moveMany(ApplyBench bench, int count, int target, int mostMoves) throws IOException {
        bench.stage.create("wide", Collections.nCopies(count, List.of(1)));
        bench.plan(
                "plan.json",
                IntStream.range(0, count)
                        .mapToObj(number -> move("wide", number, target, 2))
                        .toArray(Move[]::new));

        bench.apply(bench.plan, new Pace(FAST.throttle(), mostMoves, Duration.ofMinutes(5)))
                .succeeded();

        assertThat(bench.layout().partitions())
                .allMatch(partition -> partition.replicas().equals(List.of(target, 2)));
        bench.assertNothingIsLeftBut();
        bench.assertAtMostMoving(Math.min(mostMoves, Batches.MOST_PARTITIONS));
        for (Stage.Moment moment : bench.stage.history()) {
            Set<String> throttled = moment.throttles().stream()
                    .filter(any -> any.startsWith("wide " + LIST))
                    .flatMap(list -> Stream.of(list.split("[=,]")))
                    .collect(Collectors.toSet());
            assertThat(moment.layout().partitions().stream().filter(Partition::moving))
                    .allMatch(partition ->
                            throttled.contains("*") || throttled.contains(partition.number() + ":" + target));
        }
    }
}
