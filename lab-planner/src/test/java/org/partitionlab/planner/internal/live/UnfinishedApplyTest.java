package org.partitionlab.planner.internal.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.planner.internal.live.ApplyBench.FAST;
import static org.partitionlab.planner.internal.live.ApplyBench.KILLED;
import static org.partitionlab.planner.internal.live.ApplyBench.LIST;
import static org.partitionlab.planner.internal.live.ApplyBench.RATE;
import static org.partitionlab.planner.internal.live.ApplyBench.SLOW;
import static org.partitionlab.planner.internal.live.ApplyBench.SLOW_AND_IMPATIENT;
import static org.partitionlab.planner.internal.live.ApplyBench.UNTHROTTLED;
import static org.partitionlab.planner.internal.live.ApplyBench.move;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.support.internal.JsonFormat;

/** What happens after an apply was killed with a throttled move in flight. {@link ApplyContractIT} runs these too. */
@ExtendWith(OnTheModel.class)
class UnfinishedApplyTest {

    /** Afterwards early-0 has moved, heavy-0 is in flight at 1 kB a second, and late-0 waits. */
    static void interrupt(ApplyBench bench) throws IOException {
        bench.create("early", "1:2,2:1");
        bench.createHeavy("2:1");
        bench.create("late", "1:2");
        bench.plan(
                "plan.json",
                move("early", 0, 1, 3),
                move("early", 1, 2, 1),
                move("heavy", 0, 1, 3),
                move("late", 0, 3, 2));
        bench.killedWhen(request -> bench.layout().partition("heavy", 0).moving())
                .apply(bench.plan, SLOW)
                .exited(KILLED);
        assertThat(bench.throttles()).contains("3 " + RATE + "=1000");
    }

    @Test
    void abandoningCancelsKeepsThePreferredLeaderAndSaysWhatHasMoved(ApplyBench bench) throws IOException {
        interrupt(bench);
        Files.delete(bench.plan);

        assertThat(bench.abandon(bench.plan).succeeded().out())
                .contains("Already moved (1): early-0.", "As before the job (2): heavy-0, late-0.");
        assertThat(bench.replicas("heavy", 0)).containsExactly(2, 1);
        bench.assertNothingIsLeftBut();
    }

    @Test
    void aResumeKeepsTheThrottleUntilItIsLifted(ApplyBench bench) throws IOException {
        interrupt(bench);

        assertThat(bench.apply(bench.plan, SLOW_AND_IMPATIENT, false).exited(1).err())
                .contains(
                        "Resuming",
                        "Throttle: 1.0 kB/s for each broker, as before",
                        "Stalled: heavy-0",
                        "the throttle stays on topic heavy");

        assertThat(bench.apply(bench.plan, UNTHROTTLED).succeeded().err()).contains("No throttle");
        assertThat(bench.replicas("late", 0)).containsExactly(3, 2);
        bench.assertNothingIsLeftBut();
    }

    @Test
    @Tag(ApplyContractIT.NOTHING_NEW)
    void aDeletedTopicIsLeftOutOfTheResumeAndOfTheRollback(ApplyBench bench) throws IOException {
        interrupt(bench);
        bench.stage.delete("late");

        assertThat(bench.apply(bench.plan, FAST).succeeded().out()).contains("but for what was deleted (late)");
        bench.apply(bench.rollback).succeeded();
        assertThat(bench.replicas("heavy", 0)).containsExactly(2, 1);
        bench.assertNothingIsLeftBut();
    }

    @Test
    void aNewTopicOfTheSameNameIsNotTouched(ApplyBench bench) throws IOException {
        interrupt(bench);
        bench.stage.delete("late");
        bench.create("late", "1");

        bench.apply(bench.plan, FAST).succeeded();
        assertThat(bench.replicas("late", 0)).containsExactly(1);
        bench.assertNothingIsLeftBut();
    }

    @Test
    void theRollbackAbandonsTheJobFirst(ApplyBench bench) throws IOException {
        interrupt(bench);

        assertThat(bench.apply(bench.rollback, FAST).succeeded().err()).contains("is abandoned first");
        assertThat(bench.replicas("early", 0)).containsExactly(1, 2);
        assertThat(bench.layout().partition("heavy", 0)).isEqualTo(Partition.of("heavy", 0, List.of(2, 1)));
        bench.assertNothingIsLeftBut();
    }

    @Test
    @Tag(ApplyContractIT.NOTHING_NEW)
    void anEmptiedPlanFileIsResumedFromTheJournal(ApplyBench bench) throws IOException {
        interrupt(bench);
        Files.writeString(bench.plan, "");

        assertThat(bench.apply(bench.plan, FAST).succeeded().err()).contains("holds no plan any more");
        assertThat(bench.replicas("heavy", 0)).containsExactly(1, 3);
        bench.assertNothingIsLeftBut();
    }

    @Test
    @Tag(ApplyContractIT.NOTHING_NEW)
    void aMendedPlanReplacesTheJobAndOwnsTheRollbacksName(ApplyBench bench) throws IOException {
        interrupt(bench);
        String first = Files.readString(bench.rollback);
        bench.plan("plan.json", move("heavy", 0, 1, 3));

        bench.apply(bench.plan, FAST).succeeded();

        assertThat(bench.rollback).hasContent(new Plan(List.of(move("heavy", 0, 2, 1))).json());
        assertThat(bench.folder.resolve("plan.rollback-2.json")).hasContent(first);
        bench.assertNothingIsLeftBut();
    }

    @Test
    @Tag(ApplyContractIT.NOTHING_NEW)
    void anotherPlanWaitsForTheMoveAndDoesNotInheritTheThrottles(ApplyBench bench) throws IOException {
        interrupt(bench);
        Path other = bench.plan("other.json", move("late", 0, 1, 3));
        assertThat(bench.apply(other).exited(2).err())
                .contains("another target is running for heavy-0", "plan.journal.json", "--abandon");
        assertThat(bench.stage.cluster().cancel(List.of(move("heavy", 0)))).isEmpty();

        assertThat(bench.apply(other, FAST).succeeded().err()).contains("Another apply is unfinished");
        assertThat(bench.throttles()).isEmpty();
        bench.abandon(bench.plan).succeeded();
        bench.assertNothingIsLeftBut();
    }

    @Test
    @Tag(ApplyContractIT.NOTHING_NEW)
    void aPartitionThatSomebodyMovedIsMovedAsPlanned(ApplyBench bench) throws IOException {
        interrupt(bench);
        bench.somebodyMoves(move("early", 1, 1, 2));

        assertThat(bench.apply(bench.plan, FAST).succeeded().err())
                .contains("early-1: somebody has moved it to [1, 2]");
        assertThat(bench.replicas("early", 1)).containsExactly(2, 1);
        bench.assertNothingIsLeftBut();
    }

    @Test
    void somebodysThrottleStaysAndIsReported(ApplyBench bench) throws IOException {
        interrupt(bench);
        bench.somebodySets(Owner.broker(2), RATE, "777000000");

        assertThat(bench.apply(bench.plan, FAST).succeeded().err()).contains("did not set, on broker 2.");
        bench.assertNothingIsLeftBut("2 " + RATE + "=777000000");
    }

    @Test
    @Tag(ApplyContractIT.NOTHING_NEW)
    void whatSomebodyDidToATopicThatTheJobNeverReachedStays(ApplyBench bench) throws IOException {
        interrupt(bench);
        bench.somebodySets(Owner.topic("late"), ClusterState.THROTTLED_LEADERS, "0:1");
        bench.somebodyMoves(move("late", 0, 2, 1));
        String theirs = "late " + ClusterState.THROTTLED_LEADERS + "=0:1";

        assertThat(bench.abandon(bench.rollback).succeeded().out())
                .contains("Neither as before nor as planned (1): late-0.");

        bench.assertNothingIsLeftBut(theirs);
        assertThat(bench.apply(bench.rollback).succeeded().err()).contains("did not set, on topic late");
        bench.assertNothingIsLeftBut(theirs);
    }

    @Test
    @Tag(ApplyContractIT.NOTHING_NEW)
    void aSlipInAMendedPlanIsNoDeletion(ApplyBench bench) throws IOException {
        interrupt(bench);
        bench.plan("plan.json", move("haevy", 0, 1, 3));

        assertThat(bench.apply(bench.plan).exited(1).err()).contains("there is no topic haevy", "nothing was changed");
        bench.abandon(bench.plan).succeeded();
        bench.assertNothingIsLeftBut();
    }

    @Test
    @Tag(ApplyContractIT.NOTHING_NEW)
    void aMoveThatAMendedPlanKeepsIsNeverWithoutItsThrottle(ApplyBench bench) throws IOException {
        interrupt(bench);
        bench.plan("plan.json", move("heavy", 0, 1, 3));

        bench.before(request -> assertThat(bench.throttles()).contains("3 " + RATE + "=1000", "heavy " + LIST + "=0:3"))
                .apply(bench.plan, SLOW_AND_IMPATIENT)
                .exited(1);
        bench.abandon(bench.plan).succeeded();
        bench.assertNothingIsLeftBut();
    }

    @Test
    @Tag(ApplyContractIT.NOTHING_NEW)
    void aJobOfTheReleasedVersionIsResumedAtItsRateAndAbandoned(ApplyBench bench) throws IOException {
        interrupt(bench);
        Path file = bench.folder.resolve("plan.journal.json");
        ObjectNode journal = (ObjectNode) JsonFormat.MAPPER.readTree(file.toFile());
        journal.retain("clusterId", "plan", "rollback", "elections", "topicThrottles", "brokerThrottles")
                .put("format", 1);
        Files.writeString(file, journal.toString());

        assertThat(bench.apply(bench.plan, SLOW_AND_IMPATIENT, false).err()).contains("Throttle: 1.0 kB/s");
        bench.abandon(bench.plan).succeeded();
        bench.assertNothingIsLeftBut();
    }

    @Test
    @SuppressWarnings("try")
    void aSecondApplyIsKeptOut(ApplyBench bench, ModelCluster model) throws IOException {
        interrupt(bench);
        try (ApplyLock held = new ApplyLock(JobFiles.of(bench.plan), model)) {
            assertThat(bench.apply(bench.plan).exited(2).err()).contains("Another apply is running");
            assertThat(bench.abandon(bench.plan).exited(2).err()).contains("Another apply is running");
        }
        bench.abandon(bench.plan).succeeded();
        bench.assertNothingIsLeftBut();
    }

    @Test
    void aBrokerThatIsDownIsNamedAndTrapsNobody(ApplyBench bench) throws IOException {
        interrupt(bench);
        bench.stage.stop(3);
        assertThat(bench.apply(bench.plan).exited(1).err())
                .contains("heavy-0: in flight, but broker 3 is down.", "late-0: not moved: broker 3 is down.");

        assertThat(bench.abandon(bench.plan).exited(1).err()).contains("Broker 3 is down");
        assertThat(bench.throttles()).allMatch(throttle -> throttle.startsWith("3 "));

        assertThat(bench.apply(bench.rollback).err())
                .contains("The replicas are as the plan has them.", "Broker 3 is down");
        assertThat(bench.replicas("early", 0)).containsExactly(1, 2);
        bench.stage.start(3);
        bench.apply(bench.rollback).succeeded();
        bench.assertNothingIsLeftBut();
    }
}
