package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.cli.internal.ApplyBench.RATE;
import static org.partitionlab.cli.internal.ApplyBench.move;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.live.ApplyLock;
import org.partitionlab.planner.internal.live.Connection;
import org.partitionlab.planner.internal.live.JobFiles;
import org.partitionlab.planner.internal.live.Pace;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.support.internal.JsonFormat;

/** What happens after an apply was killed with a throttled move in flight. */
class UnfinishedApplyIT {

    private LabCluster cluster;
    private ApplyBench bench;
    private Path plan;

    @BeforeEach
    void interruptAnApply(@TempDir Path folder) throws IOException {
        // A broker remembers what it has copied for 11 seconds, which would slow the next test down.
        cluster = LabCluster.builder().start();
        bench = new ApplyBench(cluster, folder);
        bench.create("early", "1:2,2:1");
        bench.createHeavy("2:1");
        bench.create("late", "1:2");
        plan = bench.plan(
                "plan.json",
                move("early", 0, 1, 3),
                move("early", 1, 2, 1),
                move("heavy", 0, 1, 3),
                move("late", 0, 3, 2));
        bench.interrupt(plan);
        assertThat(bench.throttles()).contains("3 " + RATE + "=1000");
    }

    @AfterEach
    void nothingIsLeft() {
        try (LabCluster used = cluster) {
            assertThat(bench.throttles()).isEmpty();
            assertThat(bench.journals()).isEmpty();
            assertThat(used.layout().partitions()).noneMatch(Partition::moving);
        }
    }

    private Path rollback() {
        return bench.folder().resolve("plan.rollback.json");
    }

    @Test
    void abandoningCancelsKeepsThePreferredLeaderAndSaysWhatHasMoved() throws IOException {
        Files.delete(plan);

        assertThat(bench.apply(plan, "--abandon").succeeded().out())
                .contains("Already moved (1): early-0.", "As before the job (2): heavy-0, late-0.");
        assertThat(bench.replicas("heavy", 0)).containsExactly(2, 1);
        assertThat(bench.throttles()).isEmpty();
    }

    @Test
    void aResumeKeepsTheThrottleUntilItIsLifted() {
        Ran stalled = bench.apply(plan, "--stall-timeout=1");
        assertThat(stalled.status()).isOne();
        assertThat(stalled.err())
                .contains(
                        "Throttle: 1.0 kB/s for each broker, as before",
                        "Stalled: heavy-0",
                        "the throttle stays on topic heavy");

        assertThat(bench.apply(plan, "--throttle=none").succeeded().err()).contains("No throttle");
        assertThat(bench.replicas("late", 0)).containsExactly(3, 2);
    }

    @Test
    void aDeletedTopicIsLeftOutOfTheResumeAndOfTheRollback() {
        bench.run("kafka-topics.sh --delete --topic late");

        assertThat(bench.apply(plan, "--throttle=1G").succeeded().out()).contains("but for what was deleted (late)");
        bench.apply(rollback()).succeeded();
        assertThat(bench.replicas("heavy", 0)).containsExactly(2, 1);
    }

    @Test
    void aNewTopicOfTheSameNameIsNotTouched() {
        bench.run("kafka-topics.sh --delete --topic late");
        bench.create("late", "1");

        bench.apply(plan, "--throttle=1G").succeeded();
        assertThat(bench.replicas("late", 0)).containsExactly(1);
    }

    @Test
    void theRollbackAbandonsTheJobFirst() {
        assertThat(bench.apply(rollback(), "--throttle=1G").succeeded().err()).contains("is abandoned first");

        assertThat(bench.replicas("early", 0)).containsExactly(1, 2);
        assertThat(bench.now().layout().partition("heavy", 0)).isEqualTo(Partition.of("heavy", 0, List.of(2, 1)));
    }

    @Test
    void anEmptiedPlanFileIsResumedFromTheJournal() throws IOException {
        Files.writeString(plan, "");

        assertThat(bench.apply(plan, "--throttle=1G").succeeded().err()).contains("holds no plan any more");
        assertThat(bench.replicas("heavy", 0)).containsExactly(1, 3);
    }

    @Test
    void aMendedPlanReplacesTheJobAndOwnsTheRollbacksName() throws IOException {
        String first = Files.readString(rollback());
        bench.plan("plan.json", move("heavy", 0, 1, 3));

        bench.apply(plan, "--throttle=1G").succeeded();

        assertThat(rollback()).hasContent(new Plan(List.of(move("heavy", 0, 2, 1))).json());
        assertThat(bench.folder().resolve("plan.rollback-2.json")).hasContent(first);
    }

    @Test
    void anotherPlanWaitsForTheMoveAndDoesNotInheritTheThrottles() throws IOException {
        Path other = bench.plan("other.json", move("late", 0, 1, 3));
        assertThat(bench.apply(other).err())
                .contains("another target is running for heavy-0", "plan.journal.json", "--abandon");
        bench.run("kafka-reassign-partitions.sh --cancel --preserve-throttles --reassignment-json-file '" + plan + "'");

        assertThat(bench.apply(other, "--throttle=1G").succeeded().err()).contains("Another apply is unfinished");
        assertThat(bench.throttles()).isEmpty();
        bench.apply(plan, "--abandon").succeeded();
    }

    @Test
    void aPartitionThatSomebodyMovedIsMovedAsPlanned() throws Exception {
        cluster.admin()
                .alterPartitionReassignments(Map.of(
                        new TopicPartition("early", 1), Optional.of(new NewPartitionReassignment(List.of(1, 2)))))
                .all()
                .get();

        assertThat(bench.apply(plan, "--throttle=1G").succeeded().err())
                .contains("early-1: somebody has moved it to [1, 2]");
        assertThat(bench.replicas("early", 1)).containsExactly(2, 1);
    }

    @Test
    void somebodysThrottleStaysAndIsReported() {
        bench.run("kafka-configs.sh --alter --broker 2 --add-config " + RATE + "=777000000");

        assertThat(bench.apply(plan, "--throttle=1G").succeeded().err()).contains("did not set, on broker 2.");
        assertThat(bench.throttles()).containsExactly("2 " + RATE + "=777000000");
        bench.run("kafka-configs.sh --alter --broker 2 --delete-config " + RATE);
    }

    @Test
    void whatSomebodyDidToATopicThatTheJobNeverReachedStays() throws Exception {
        String list = "leader.replication.throttled.replicas=0:1";
        bench.run("kafka-configs.sh --alter --topic late --add-config " + list);
        var swapped = Optional.of(new NewPartitionReassignment(List.of(2, 1)));
        cluster.admin()
                .alterPartitionReassignments(Map.of(new TopicPartition("late", 0), swapped))
                .all()
                .get();

        assertThat(bench.apply(rollback(), "--abandon").succeeded().out())
                .contains("Neither as before nor as planned (1): late-0.");

        assertThat(bench.throttles()).containsExactly("late " + list);
        assertThat(bench.apply(rollback()).succeeded().err()).contains("did not set, on topic late");
        bench.run("kafka-configs.sh --alter --topic late --delete-config leader.replication.throttled.replicas");
    }

    @Test
    void aSlipInAMendedPlanIsNoDeletion() throws IOException {
        bench.plan("plan.json", move("haevy", 0, 1, 3));

        assertThat(bench.apply(plan).err()).contains("there is no topic haevy", "nothing was changed");
        bench.apply(plan, "--abandon").succeeded();
    }

    @Test
    void aMoveThatAMendedPlanKeepsIsNeverWithoutItsThrottle() throws IOException {
        bench.plan("plan.json", move("heavy", 0, 1, 3));

        bench.killApply(plan, new Pace(OptionalLong.of(1000), 20, Duration.ofSeconds(1)), request -> {
            assertThat(bench.throttles())
                    .contains("3 " + RATE + "=1000", "heavy follower.replication.throttled.replicas=0:3");
            return false;
        });
        bench.apply(plan, "--abandon").succeeded();
    }

    @Test
    void aJobOfTheReleasedVersionIsResumedAtItsRateAndAbandoned() throws IOException {
        Path file = bench.folder().resolve("plan.journal.json");
        ObjectNode journal = (ObjectNode) JsonFormat.MAPPER.readTree(file.toFile());
        journal.retain("clusterId", "plan", "rollback", "elections", "topicThrottles", "brokerThrottles")
                .put("format", 1);
        Files.writeString(file, journal.toString());

        assertThat(bench.apply(plan, "--stall-timeout=1").err()).contains("Throttle: 1.0 kB/s");
        bench.apply(plan, "--abandon").succeeded();
        assertThat(bench.throttles()).isEmpty();
    }

    @Test
    @SuppressWarnings("try")
    void aSecondApplyIsKeptOut() throws IOException {
        try (Connection connection = new Connection(bench.cluster().bootstrapServers(), null);
                ApplyLock held = new ApplyLock(JobFiles.of(plan), connection)) {
            assertThat(bench.apply(plan).err()).contains("Another apply is running");
        }
        bench.apply(plan, "--abandon").succeeded();
    }

    @Test
    void aBrokerThatIsDownIsNamedAndTrapsNobody() throws IOException {
        cluster.stopBroker(3);
        Ran resumed = bench.apply(plan);
        assertThat(resumed.status()).isOne();
        assertThat(resumed.err())
                .contains("heavy-0: in flight, but broker 3 is down.", "late-0: not moved: broker 3 is down.");

        Ran abandoned = bench.apply(plan, "--abandon");
        assertThat(abandoned.status()).isOne();
        assertThat(abandoned.err()).contains("Broker 3 is down");
        assertThat(bench.throttles()).allMatch(throttle -> throttle.startsWith("3 "));

        assertThat(bench.apply(rollback()).err())
                .contains("The replicas are as the plan has them.", "Broker 3 is down");
        assertThat(bench.replicas("early", 0)).containsExactly(1, 2);
        cluster.startBroker(3);
        bench.apply(rollback()).succeeded();
    }
}
