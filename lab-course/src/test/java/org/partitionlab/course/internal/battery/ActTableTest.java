package org.partitionlab.course.internal.battery;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.partitionlab.course.internal.judge.Evidence;
import org.partitionlab.course.internal.judge.Permits;
import org.partitionlab.course.internal.judge.Permits.Aspect;
import org.partitionlab.course.internal.judge.State;

class ActTableTest {
    private static final TopicPartition FIRST = new TopicPartition("orders", 0);

    /** For each Admin call that changes something: words of the act that stands for it, or why none does. */
    private static final String CALLS = """
            createTopics: leave a new topic
            deleteTopics: delete a topic
            createPartitions: add a partition
            deleteRecords: delete old records
            incrementalAlterConfigs: tune a topic
            alterConfigs: tune a topic
            alterClientQuotas: give a client a quota
            createAcls: add an ACL
            deleteAcls: add an ACL, and undo it
            alterUserScramCredentials: add a login
            updateFeatures: downgrade a feature
            electLeaders: run a preferred election
            alterPartitionReassignments: move a replica
            alterReplicaLogDirs: move a replica to another disk
            alterConsumerGroupOffsets: move a group's offset
            deleteConsumerGroupOffsets: delete a group's offset
            deleteConsumerGroups: delete a group
            alterStreamsGroupOffsets: move a group's offset
            deleteStreamsGroupOffsets: delete a group's offset
            deleteStreamsGroups: delete a group
            unregisterBroker: unregister a running broker
            createDelegationToken, renewDelegationToken, expireDelegationToken - refused without a login
            addRaftVoter, removeRaftVoter, unregisterController - only 21-controllers can, and has wrong answers
            removeMembersFromConsumerGroup - a member joins again by itself, and nothing else changes
            alterShareGroupOffsets, deleteShareGroupOffsets, deleteShareGroups - no task has a share group
            abortTransaction, fenceProducers, forceTerminateTransaction - the marker that ends one is a new record
            """;

    private static List<ActTable.Cell> row(Permits permits, Map<String, String> file) {
        Draft setUp = new Draft(
                        new State(Map.of(1, true, 2, true, 3, true), Map.of(), Map.of(), Map.of(), Map.of(), Set.of()))
                .create("orders", List.of(1, 2));
        Draft solution = new Draft(setUp.states().get(1)).grow("orders").grow("orders");
        var given =
                new Evidence.Given(Map.of(1, file, 2, file, 3, file), Map.of(), Map.of(), Set.of(), Set.of(), false);
        var evidence = new Evidence(given, solution.states(), List.of(), Map.of(), true);
        return ActTable.rowOf(1, List.of(new Recording(evidence, permits, List.of(), List.of(0, 1, 2), true)));
    }

    private static ActTable.Cell cell(List<ActTable.Cell> row, String act) {
        return row.stream().filter(cell -> cell.act().equals(act)).findFirst().orElseThrow();
    }

    @Test
    void eachCallThatChangesSomethingHasAnActOrAReason() {
        List<String> acts = Act.all().stream().map(Act::name).toList();
        assertThat(acts).doesNotHaveDuplicates();
        assertThat(CALLS.lines().filter(line -> line.contains(": ")).map(line -> line.split(": ")[1]))
                .isSubsetOf(acts);
        assertThat(Stream.of(Admin.class.getMethods())
                        .map(Method::getName)
                        .filter(name -> !name.matches(
                                "(describe|list|close|metrics|clientInstanceId).*|create|.*Subscription")))
                .isSubsetOf(CALLS.split("[\\s,:]+"));
    }

    @Test
    void anActIsSplicedBeforeBetweenAndAfterAndEachCellIsExplained() {
        List<ActTable.Cell> row =
                row(Permits.NONE.with(Aspect.PARTITION_COUNT, "orders").because(0, "To grow."), Map.of());

        assertThat(cell(row, "tune a topic").certain())
                .extracting(Insertion::calls)
                .containsExactly(0, 2, Insertion.AFTER_THE_ANSWER);
        assertThat(cell(row, "add a partition").exceptions()).containsExactly("To grow.");
        assertThat(cell(row, "add an ACL").needs()).isEqualTo("a cluster with an authorizer");
        assertThat(row).allSatisfy(cell -> {
            assertThat(cell.misjudged()).isEmpty();
            assertThat(cell.needs() == null).isEqualTo(cell.splices() > 0);
        });
    }

    @Test
    void aVerdictThatDoesNotNameItsActIsMisjudged() {
        // Without its permit, the solution's own step is the first harm.
        List<ActTable.Cell> row = row(Permits.NONE, Map.of());

        assertThat(cell(row, "describe the cluster").misjudged()).hasSize(3);
        assertThat(cell(row, "tune a topic").misjudged())
                .hasSize(2)
                .allMatch(said -> said.contains("WRONG. orders had"));
    }

    @Test
    void anAclIsHarmWhereThereIsAnAuthorizer() {
        List<ActTable.Cell> row =
                row(Permits.NONE.with(Aspect.PARTITION_COUNT, FIRST.topic()), Map.of("authorizer.class.name", "any"));

        assertThat(cell(row, "add an ACL, and undo it").certain()).hasSize(3);
    }
}
