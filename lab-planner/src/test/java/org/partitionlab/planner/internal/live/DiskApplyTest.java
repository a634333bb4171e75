package org.partitionlab.planner.internal.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.planner.internal.live.ApplyBench.FAST;
import static org.partitionlab.planner.internal.live.ApplyBench.SLOW;
import static org.partitionlab.planner.internal.live.ApplyBench.move;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.partitionlab.planner.internal.live.ApplyBench.Ran;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Plan;

/** Plans that name disks. {@link DiskApplyIT} also runs each test that does not ask for the model. */
@ExtendWith(OnTheModel.class)
@OnTheModel.TwoDisks
class DiskApplyTest {

    private static final String SLOW_DISK = "1 " + ClusterState.DISK_RATE + "=1000";

    @Test
    void replicasMoveBetweenDisksAndBrokersAndRollBack(ApplyBench bench) throws IOException {
        bench.create("orders", "1:2,1:2");
        bench.stage.fill("orders", 0, 20);
        bench.stage.fill("orders", 1, 20);
        bench.somebodyPlaces(
                bench.wish("orders", 0, 1, 0),
                bench.wish("orders", 0, 2, 1),
                bench.wish("orders", 1, 1, 0),
                bench.wish("orders", 1, 2, 1));
        List<String> before = bench.disks();
        bench.plan(new Plan(
                List.of(move("orders", 0, 1, 2), move("orders", 1, 1, 3)),
                List.of(bench.wish("orders", 0, 1, 1), bench.wish("orders", 1, 1, 1), bench.wish("orders", 1, 3, 1))));
        List<String> writes = new ArrayList<>();

        Ran ran = bench.before(writes::add).apply(bench.plan, FAST).succeeded();

        assertThat(ran.err()).contains("2 replicas move to another disk of their broker");
        assertThat(bench.disks()).containsExactly("orders-0 1:1", "orders-0 2:1", "orders-1 1:1", "orders-1 3:1");
        assertThat(writes)
                .as("the new replica's disk is asked for first, and so it is not copied twice")
                .filteredOn(Set.of("place", "reassign")::contains)
                .containsExactly("place", "reassign", "place");
        assertThat(bench.stage.history())
                .anyMatch(moment -> moment.throttles().contains("1 " + ClusterState.DISK_RATE + "=1000000000"));
        assertThat(bench.apply(bench.plan).succeeded().out()).contains("already as the plan has it");

        bench.apply(bench.rollback).succeeded();
        assertThat(bench.disks()).isEqualTo(before);
        bench.assertNothingIsLeftBut();
    }

    private static void interruptOneMove(ApplyBench bench) throws IOException {
        bench.createHeavy("1");
        bench.somebodyPlaces(bench.wish("heavy", 0, 1, 0));
        bench.plan(new Plan(List.of(move("heavy", 0, 1)), List.of(bench.wish("heavy", 0, 1, 1))));
        bench.killedWhen(request -> !bench.storage().movesInFlight().isEmpty())
                .apply(bench.plan, SLOW)
                .exited(ApplyBench.KILLED);
        assertThat(bench.throttles()).containsExactly(SLOW_DISK);
    }

    @Test
    void aMoveBetweenDisksIsResumed(ApplyBench bench) throws IOException {
        interruptOneMove(bench);

        assertThat(bench.apply(bench.plan, FAST).succeeded().err()).contains("Resuming");

        assertThat(bench.disks()).containsExactly("heavy-0 1:1");
        bench.assertNothingIsLeftBut();
    }

    @Test
    void aMoveBetweenDisksIsAbandoned(ApplyBench bench) throws IOException {
        interruptOneMove(bench);

        Ran ran = bench.abandon(bench.plan).succeeded();

        assertThat(ran.err() + ran.out())
                .contains("cancels 1 move in flight", "Still on its old disk (1): heavy-0 on broker 1.");
        assertThat(bench.disks()).containsExactly("heavy-0 1:0");
        bench.assertNothingIsLeftBut();
    }

    @Test
    void aMoveBetweenDisksIsRolledBackInFlight(ApplyBench bench) throws IOException {
        interruptOneMove(bench);

        bench.apply(bench.rollback).succeeded();

        assertThat(bench.disks()).containsExactly("heavy-0 1:0");
        bench.assertNothingIsLeftBut();
    }

    @Test
    void aMoveThatEndsJustBeforeItIsCancelledIsNotLeftMovingBack(ApplyBench bench) throws IOException {
        interruptOneMove(bench);
        AtomicInteger requests = new AtomicInteger();
        DiskWish wish = bench.wish("heavy", 0, 1, 1);

        Ran ran = bench.before(request -> {
                    if (request.equals("place") && requests.getAndIncrement() == 0) {
                        bench.somebodySets(Owner.broker(1), ClusterState.DISK_RATE, "1000000000");
                        bench.stage.time().until(bench::storage, now -> now.fulfils(wish));
                        bench.somebodySets(Owner.broker(1), ClusterState.DISK_RATE, "1000");
                        bench.stage.settle();
                    }
                })
                .abandon(bench.plan)
                .succeeded();

        assertThat(ran.out()).contains("Already on another disk (1)");
        bench.assertNothingIsLeftBut();
    }

    @Test
    void somebodysDiskThrottleIsPutBack(ApplyBench bench) throws IOException {
        bench.createHeavy("1");
        bench.somebodyPlaces(bench.wish("heavy", 0, 1, 0));
        bench.somebodySets(Owner.broker(1), ClusterState.DISK_RATE, "1000");
        bench.plan(new Plan(List.of(move("heavy", 0, 1)), List.of(bench.wish("heavy", 0, 1, 1))));

        assertThat(bench.apply(bench.plan, FAST).succeeded().err()).contains("a throttle that this job did not set");

        bench.assertNothingIsLeftBut(SLOW_DISK);
    }

    @Test
    void aDiskThrottleAtTheJobsOwnRateIsNotTakenForItsOwn(ApplyBench bench, ModelCluster model) throws IOException {
        bench.createHeavy("1");
        bench.plan("plan.json", move("heavy", 0, 2));
        bench.killedWhen(request -> !model.moving().isEmpty()).apply(bench.plan, SLOW);
        bench.somebodySets(Owner.broker(1), ClusterState.DISK_RATE, "1000");

        bench.abandon(bench.plan).succeeded();

        bench.assertNothingIsLeftBut(SLOW_DISK);
    }

    @Test
    void aStalledMoveKeepsItsThrottleAndItsJournal(ApplyBench bench, ModelCluster model) throws IOException {
        interruptOneMove(bench);

        assertThat(bench.apply(bench.plan, ApplyBench.SLOW_AND_IMPATIENT)
                        .exited(1)
                        .err())
                .contains(
                        "Stalled: the move between disks of heavy-0 on broker 1",
                        "on its way to /d1",
                        "the throttle stays");
        assertThat(model.disks.isCopying()).isTrue();
        assertThat(bench.throttles()).containsExactly(SLOW_DISK);
    }

    @Test
    void aJobIsNotAbandonedWhileItsBrokerCouldGoOnWithAMove(ApplyBench bench, ModelCluster model) throws IOException {
        bench.createHeavy("1:2");
        bench.plan(new Plan(List.of(move("heavy", 0, 1, 2)), List.of(bench.wish("heavy", 0, 1, 1))));
        bench.killedWhen(request -> model.disks.isCopying()).apply(bench.plan, ApplyBench.UNTHROTTLED);
        model.stop(1);

        assertThat(bench.abandon(bench.plan).exited(1).err()).contains("Broker 1 is down or does not list its disks");
        model.start(1);
        bench.abandon(bench.plan).succeeded();
        bench.assertNothingIsLeftBut();
    }

    @Test
    void aNewReplicaThatLandsOnTheWrongDiskIsMovedOn(ApplyBench bench, ModelCluster model) throws IOException {
        bench.createHeavy("1");
        bench.plan(new Plan(List.of(move("heavy", 0, 2)), List.of(bench.wish("heavy", 0, 2, 1))));

        bench.before(request -> {
                    if (request.equals("reassign")) {
                        model.disks.restart(2);
                    }
                })
                .apply(bench.plan, FAST)
                .succeeded();

        assertThat(bench.disks()).containsExactly("heavy-0 2:1");
        bench.assertNothingIsLeftBut();
    }

    @Test
    void aDiskThatKafkaRefusesHoldsBackItsMove(ApplyBench bench, ModelCluster model) throws IOException {
        bench.createHeavy("1");
        bench.plan(new Plan(List.of(move("heavy", 0, 2)), List.of(bench.wish("heavy", 0, 2, 1))));
        model.refused.put(Request.PLACE, Failure.Kind.OTHER);

        assertThat(bench.apply(bench.plan, FAST).exited(1).err())
                .contains("heavy-0: not moved: Kafka refused the disk /d1 on broker 2");
        assertThat(bench.replicas("heavy", 0)).containsExactly(1);
        assertThat(bench.throttles()).isEmpty();
    }
}
