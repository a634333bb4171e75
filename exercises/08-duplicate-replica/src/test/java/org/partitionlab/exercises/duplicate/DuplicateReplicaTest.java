package org.partitionlab.exercises.duplicate;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.exercises.duplicate.Methods.ANSWERS;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Snapshot;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

@Exercise(brokers = 4)
class DuplicateReplicaTest {
    private static final String TOPIC = "r1p4-test02";

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("A plan with a mistake in it");
        Snapshot before = scene.createTopicWithRecords(TOPIC, "1,2,3,1");
        String plan = """
                {"version": 1, "partitions": [
                  {"topic": "r1p4-test02", "partition": 0, "replicas": [4, 2, 3]},
                  {"topic": "r1p4-test02", "partition": 2, "replicas": [3, 3, 1]}
                ]}
                """;

        Layout start = scene.show(TOPIC);
        scene.writeFile("plan.json", plan);
        CommandResult refused =
                scene.runRefused("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
        assertThat(scene.observe("duplicate replica", refused).output())
                .contains(
                        "Partition replica lists may not contain duplicate entries:"
                                + " r1p4-test02-2 contains multiple entries for 3",
                        "AdminCommandFailedException");
        scene.observe(
                "package of AdminCommandFailedException",
                refused.output().replaceFirst("(?s).*?([\\w.]+)\\.AdminCommandFailedException.*", "$1"));
        assertThat(scene.layout()).isEqualTo(start);
        scene.say("The message names partition 2 and broker 3. Nothing changed, not even partition 0, whose"
                + " entry is fine.");

        var twice = Optional.of(new NewPartitionReassignment(List.of(3, 3, 1)));
        Throwable error = scene.errorOf(scene.cluster()
                .admin()
                .alterPartitionReassignments(Map.of(new TopicPartition(TOPIC, 2), twice))
                .all());
        assertThat(error).hasMessageContaining("includes the broker 3 more than once");
        scene.observe("duplicate replica, through the Admin API", error);
        scene.say("Through the Admin API, the controller says: %s", error.getMessage());

        scene.step("--alter does not help");
        CommandResult alter =
                scene.runRefused("kafka-topics.sh --alter --topic r1p4-test02 --partitions 5 --replication-factor 3");
        scene.observe(
                "--alter --replication-factor: first line",
                alter.output().lines().findFirst().orElseThrow());
        assertThat(scene.layout()).isEqualTo(start);

        scene.step("The repaired plan moves and raises at once");
        scene.writeFile("plan.json", plan.replace("[3, 3, 1]", "[3, 4, 1]"));
        scene.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
        scene.run("settle");
        scene.showChange(start, TOPIC);
        assertThat(scene.replicas(TOPIC)).isEqualTo(Stage.assignment("4:2:3,2,3:4:1,1"));
        assertThat(scene.consume(TOPIC)).isEqualTo(before.records());
        scene.observe(
                "leader after [1] to [4,2,3]",
                scene.layout().partition(TOPIC, 0).leader());
        scene.say(
                "Partition 0 left broker 1 and went from one replica to three, in one step."
                        + " All %d records are still there.",
                before.records().size());

        scene.step("What deleting and creating would have cost");
        scene.run("kafka-topics.sh --delete --topic r1p4-test02");
        scene.run("kafka-topics.sh --create --topic r1p4-test02 --partitions 4 --replication-factor 3");
        scene.run("kafka-get-offsets.sh --topic r1p4-test02");
        assertThat(scene.consume(TOPIC)).isEmpty();
        scene.say("Factor 3, and not one record.");
    }

    @Task(1)
    void repairPlan(Check check) {
        Snapshot before = check.createTopicWithRecords("audit", "1,2,3,4");
        List<List<Integer>> planned = Stage.assignment("1:2:3,2:3:4,3:4:1,4:2:4");
        check.cluster()
                .terminal()
                .writeFile(
                        "plan.json",
                        IntStream.range(0, 4)
                                .mapToObj(number -> "  {\"topic\": \"audit\", \"partition\": %d, \"replicas\": %s}"
                                        .formatted(number, planned.get(number)))
                                .collect(joining(",\n", "{\"version\": 1, \"partitions\": [\n", "\n]}\n")));

        check.attempt(NOTHING.butReplicas("audit"), ANSWERS::repairPlan, "audit");

        check.require(
                !check.layout().partitions("audit").equals(before.partitions()),
                "audit has not changed. Repair the plan, and execute it.");
        for (int number = 0; number < planned.size(); number++) {
            List<Integer> now = check.replicas("audit").get(number);
            List<Integer> meant = planned.get(number).stream().distinct().toList();
            check.require(
                    now.size() == 3,
                    "audit-%d has the replicas %s, but the plan was meant to give it three."
                            + " Replace a repeated broker; do not just remove it.",
                    number,
                    now);
            // Either mention of the repeated broker may have been the mistake.
            boolean firstReplaced = meant.size() < 3
                    && now.subList(1, 3).equals(planned.get(number).subList(1, 3));
            boolean orderKept = now.get(0).equals(meant.get(0))
                    && now.stream().filter(meant::contains).toList().equals(meant);
            check.require(
                    firstReplaced || orderKept,
                    "audit-%d has the replicas %s, but the plan asked for %s. Change only what was wrong:"
                            + " the first broker of a list is its preferred leader.",
                    number,
                    now,
                    planned.get(number));
        }
        check.requireLeadersKept();
    }

    @Task(2)
    void raiseLedger(Check check) {
        Snapshot before = check.createTopicWithRecords("ledger", "3,1,4,2");

        check.attempt(NOTHING.butReplicas("ledger"), ANSWERS::raiseLedger, "ledger");

        for (Partition was : before.partitions()) {
            Partition now = check.layout().partition("ledger", was.number());
            check.require(
                    now.replicas().size() == 3,
                    "%s has the replicas %s, and should have three. Only a reassignment changes the factor.",
                    now.name(),
                    now.replicas());
            check.require(
                    now.leader() == was.leader(),
                    "Broker %d led %s, and now broker %d does. Keep that broker in the list.",
                    was.leader(),
                    now.name(),
                    now.leader());
            check.require(
                    now.preferredLeader() == was.leader(),
                    "Broker %d still leads %s, but its list is %s, so the next preferred election will hand it to"
                            + " broker %d. Put the leader first.",
                    was.leader(),
                    now.name(),
                    now.replicas(),
                    now.preferredLeader());
        }
        check.requireLeadersKept();
    }

    @Task(3)
    void moveAndRaiseSessions(Check check) {
        check.createTopicWithRecords("sessions", "1,1");

        check.attempt(NOTHING.butReplicas("sessions"), ANSWERS::moveAndRaiseSessions, "sessions");

        for (Partition now : check.layout().partitions("sessions")) {
            check.require(
                    now.replicas().size() == 2,
                    "%s has the replicas %s, and should have two.",
                    now.name(),
                    now.replicas());
            check.require(
                    !now.replicas().contains(1),
                    "%s has the replicas %s, so it is still on broker 1.",
                    now.name(),
                    now.replicas());
        }
        long stages = check.layouts().stream()
                .map(layout -> layout.partitions("sessions").stream()
                        .map(Partition::target)
                        .toList())
                .distinct()
                .count();
        check.require(
                stages == 2,
                "The result is right, but it took %d plans. One plan can move a partition and change its factor.",
                stages - 1);
    }
}
