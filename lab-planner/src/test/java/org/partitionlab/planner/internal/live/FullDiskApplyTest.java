package org.partitionlab.planner.internal.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.planner.internal.live.ApplyBench.FAST;
import static org.partitionlab.planner.internal.live.ApplyBench.move;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.planner.internal.live.ApplyBench.Ran;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.model.Usage;

/** Disks of 10 MB that report their own space, and free an old replica's only after a minute. */
@ExtendWith(OnTheModel.class)
class FullDiskApplyTest {

    private static final Pace PATIENT = new Pace(FAST.throttle(), 20, Duration.ofMinutes(5));

    private static void create(ApplyBench bench, String topic, int broker, int megabytes) {
        bench.create(topic, "" + broker);
        bench.stage.fill(topic, 0, 1000 * megabytes);
    }

    @Test
    void aReplicaWaitsUntilAnotherHasLeftAndIsDeleted(ApplyBench bench, ModelCluster model) throws IOException {
        model.disks.capacity = 10_000_000;
        create(bench, "a", 1, 5);
        create(bench, "z", 2, 6);
        bench.plan("plan.json", move("a", 0, 2), move("z", 0, 3));

        assertThat(bench.apply(bench.plan, PATIENT).succeeded().err()).contains("Waiting for room on /d0 on broker 2");

        assertThat(model.disks.peaks.values()).allMatch(peak -> peak <= 9_000_000);
        bench.assertNothingIsLeftBut();
    }

    @Test
    void aSwapThatFitsOnlyAtTheEndIsRefusedUntilTheLimitIsRaised(ApplyBench bench, ModelCluster model)
            throws IOException {
        model.disks.capacity = 10_500_000;
        create(bench, "a", 1, 5);
        create(bench, "b", 2, 5);
        bench.plan("plan.json", move("a", 0, 2), move("b", 0, 1));

        assertThat(bench.apply(bench.plan, PATIENT).exited(1).err())
                .contains("95.2% full on the way", "--max-fill 90%", "nothing was changed");
        assertThat(bench.files()).containsExactly("plan.json");

        bench.limit = FillLimit.parse(List.of(), "96");
        bench.apply(bench.plan, PATIENT).succeeded();
    }

    @Test
    void aDiskThatFillsDuringTheRunTakesNoFurtherBatch(ApplyBench bench, ModelCluster model) throws IOException {
        model.disks.capacity = 10_000_000;
        create(bench, "a", 1, 2);
        create(bench, "b", 1, 2);
        create(bench, "c", 1, 2);
        create(bench, "busy", 2, 1);
        bench.plan("plan.json", move("a", 0, 2), move("b", 0, 2), move("c", 0, 3));
        AtomicInteger batches = new AtomicInteger();

        Ran ran = bench.before(request -> {
                    if (request.equals("reassign") && batches.getAndIncrement() == 0) {
                        model.fill("busy", 0, 5000);
                    }
                })
                .apply(bench.plan, PATIENT)
                .exited(1);

        assertThat(ran.err()).contains("b-0: not moved: it would push /d0 on broker 2 past --max-fill 90%.");
        assertThat(Stream.of("a", "b", "c")
                        .map(topic -> bench.replicas(topic, 0).get(0)))
                .containsExactly(2, 1, 3);
        assertThat(bench.throttles()).isEmpty();
    }

    @Test
    void aRollbackDoesNotCountTheCopiesThatItCancels(ApplyBench bench, ModelCluster model) throws IOException {
        model.disks.capacity = 10_000_000;
        create(bench, "a", 1, 5);
        bench.plan("plan.json", move("a", 0, 2));
        bench.killedWhen(request ->
                        Usage.of(ClusterState.of(List.of(), List.of()).withStorage(bench.storage()))
                                        .onBroker(2)
                                > 0)
                .apply(bench.plan, ApplyBench.pace(1_000_000))
                .exited(ApplyBench.KILLED);

        assertThat(bench.apply(bench.rollback).succeeded().err()).containsPattern("\n2 +0 B +0.0%");
    }

    @Test
    void disksThatCanNoLongerBeReadAreNotTakenToHaveRoom(ApplyBench bench, ModelCluster model) throws IOException {
        model.disks.capacity = 10_000_000;
        create(bench, "a", 1, 1);
        create(bench, "b", 1, 1);
        bench.plan("plan.json", move("a", 0, 2), move("b", 0, 2));

        Ran ran = bench.before(request -> {
                    if (request.equals("reassign")) {
                        model.refused.put(Request.READ_LOG_DIRS, Failure.Kind.TIMED_OUT);
                    }
                })
                .apply(bench.plan, PATIENT);

        assertThat(ran.exited(1).err()).contains("b-0: not moved: the disks of broker 2 could not be read");
    }

    @Test
    void aDiskThatIsPastTheLimitIsRelieved(ApplyBench bench, ModelCluster model) throws IOException {
        model.disks.capacity = 100_000_000;
        create(bench, "big", 1, 97);
        create(bench, "small", 1, 1);
        bench.plan("plan.json", move("small", 0, 2));

        bench.apply(bench.plan, PATIENT).succeeded();

        assertThat(bench.replicas("small", 0)).containsExactly(2);
    }

    @Test
    void aGivenCapacityOverridesTheReportedOne(ApplyBench bench, ModelCluster model) throws IOException {
        model.disks.capacity = 1_000_000_000;
        create(bench, "a", 1, 5);
        bench.plan("plan.json", move("a", 0, 2));
        bench.limit = FillLimit.parse(List.of("2=5M"), null);

        assertThat(bench.apply(bench.plan, PATIENT).exited(1).err()).contains("would end 100.0% full");
    }

    @Test
    void aNewReplicaIsKeptOffTheFullDiskThatKafkaWouldChoose(@TempDir Path folder) throws IOException {
        ModelCluster model = new ModelCluster(2);
        ApplyBench bench = new ApplyBench(model, folder);
        model.disks.capacity = 10_000_000;
        create(bench, "big", 2, 8);
        bench.create("empty", "2,2");
        bench.somebodyPlaces(bench.wish("big", 0, 2, 0), bench.wish("empty", 0, 2, 1), bench.wish("empty", 1, 2, 1));
        create(bench, "a", 1, 3);
        bench.plan("plan.json", move("a", 0, 2));

        bench.apply(bench.plan, PATIENT).succeeded();

        assertThat(bench.disks()).contains("a-0 2:1");
        assertThat(model.disks.peaks.values()).allMatch(peak -> peak <= 9_000_000);
    }
}
