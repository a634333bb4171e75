package org.partitionlab.exercises.rebalance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.exercises.rebalance.Methods.ANSWERS;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.Terminal;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Message;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Snapshot;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.LayoutDiff;

@Exercise(brokers = 4)
class RebalanceTest {
    private static final Map<Integer, Integer> ONE_EACH = Map.of(1, 1, 2, 1, 3, 1, 4, 1);

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("Broker 4 is empty");
        scene.createTopic("r1p4-topic", "1,2,3,1");
        List<Message> records = scene.produceNumbered("r1p4-topic", "key", 40, " value");
        Layout start = scene.show("r1p4-topic");
        scene.say("`--generate` needs a file that says which topics to move. The list may name several.");
        scene.writeFile("topics.json", """
                {"version": 1, "topics": [{"topic": "r1p4-topic"}]}
                """);

        scene.step("Generate and execute");
        scene.varies("the proposal", () -> {
            List<String> plans =
                    plansIn(scene.run("kafka-reassign-partitions.sh --generate --topics-to-move-json-file topics.json"
                            + " --broker-list 1,2,3,4"));
            scene.observe("log_dirs in the Current block", plans.get(0).contains("\"any\"") ? "any" : "paths");
            scene.observe("log_dirs in the Proposed block", plans.get(1).contains("\"any\"") ? "any" : "paths");
            scene.say("Save the second block, the proposal, as the plan.");
            scene.writeFile("plan.json", plans.get(1));
            CommandResult executed =
                    scene.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
            scene.say("The JSON here is the assignment from before. Save it as the way back."
                    + " We leave out its `log_dirs`, which are optional and name folders of this one cluster.");
            scene.writeFile("rollback.json", plansIn(executed).get(0).replaceAll(",\"log_dirs\":\\[[^]]*]", ""));
            scene.say("`--execute` has only started the moves. The lab's `settle` waits until they have ended.");
            scene.run("settle");
            LayoutDiff change = scene.showChange(start, "r1p4-topic");
            assertThat(change.after().replicasByBroker()).isEqualTo(ONE_EACH);
            scene.say(
                    "Balanced. This proposal copied %d of the 4 partitions. `--generate` ignores where they are"
                            + " now, so only luck makes that number small.",
                    change.copies());
        });

        scene.step("Verify");
        CommandResult verified = scene.run("kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json");
        assertThat(scene.observe("verify", verified).stdout())
                .contains("r1p4-topic-0 is completed")
                .doesNotContain("in progress");
        scene.say("The throttles that it clears are limits on the speed of copying. We set none.");

        scene.step("Roll back");
        scene.varies(
                "the proposal that is undone here",
                () -> scene.run("kafka-reassign-partitions.sh --execute --reassignment-json-file rollback.json"));
        scene.run("settle");
        assertThat(scene.show("r1p4-topic")).isEqualTo(start);

        scene.step("One copy is enough");
        scene.writeFile("by-hand.json", """
                {"version": 1, "partitions": [{"topic": "r1p4-topic", "partition": 3, "replicas": [4]}]}
                """);
        scene.observe(
                "execute", scene.run("kafka-reassign-partitions.sh --execute --reassignment-json-file by-hand.json"));
        scene.run("settle");
        LayoutDiff change = scene.showChange(start, "r1p4-topic");
        assertThat(change.after().replicasByBroker()).isEqualTo(ONE_EACH);
        assertThat(change.copies()).isOne();
        assertThat(scene.consume("r1p4-topic")).containsExactlyInAnyOrderElementsOf(records);
        scene.say(
                "The same balance. All %d records have come through three reassignments, at their old offsets.",
                records.size());
    }

    @Task(1)
    void rebalanceInvoices(Check check) throws IOException {
        Snapshot before = check.createTopicWithRecords("invoices", "1,2,3,1,2,3,1,2");

        check.attempt(NOTHING.butReplicas("invoices"), ANSWERS::rebalanceInvoices, "invoices");

        List<List<List<Integer>>> proposals = new ArrayList<>();
        for (CommandResult result : check.results("kafka-reassign-partitions.sh", "--generate")) {
            if (plansIn(result).size() > 1) {
                proposals.add(replicasIn(plansIn(result).get(plansIn(result).size() - 1), "invoices"));
            }
        }
        check.require(
                !proposals.isEmpty(),
                "Kafka made no proposal. The first step is --generate, with a topics file and --broker-list.");
        check.require(
                !check.layout().partitions("invoices").equals(before.partitions())
                        || check.results("kafka-reassign-partitions.sh", "--execute")
                                .isEmpty(),
                "A plan was executed, but nothing moved. The first block that"
                        + " --generate prints is the Current assignment; the plan to execute is the second.");
        check.require(
                proposals.contains(check.replicas("invoices")),
                "invoices has the replicas %s, but Kafka proposed %s. Execute the proposal.",
                check.replicas("invoices"),
                proposals.get(proposals.size() - 1));
        check.require(
                check.layout().only("invoices").replicasByBroker().values().stream()
                        .allMatch(count -> count == 2),
                "Each broker should hold 2 replicas, but they hold %s. --broker-list names every broker that is to"
                        + " have a share.",
                check.layout().only("invoices").replicasByBroker());
        check.requireVerified("invoices");
        int needed = check.layouts().get(0).diff(check.layout()).copies();
        check.requireCopiesAtMost(needed, "Execute one proposal, and no other plan.");
    }

    @Task(2)
    void copies(Check check) {
        // Asked once first, so that an untouched task does not wait for any move.
        check.unlessByHand(() -> check.ask(() -> ANSWERS.copies(Stage.assignment("1"), Stage.assignment("2"))));
        predictCopies(
                check,
                "fixed",
                List.of(
                                new Plan("1,2,3,1", "2,3,4,1"),
                                new Plan("1:2,2:3", "2:1,3:4"),
                                new Plan("1:2,3:1", "3:4,4:2"),
                                new Plan("1:2,2:3", "1:2:3:4,3"),
                                new Plan("1,2", "2,1"),
                                new Plan("1:2:3", "3:1"))
                        .subList(0, check.byHand() ? 5 : 6));
        check.drawn(
                1,
                draw -> predictCopies(
                        check,
                        "drawn",
                        Stream.generate(() -> {
                                    int partitions = draw.between(3, 6);
                                    return new Plan(
                                            draw.assignment(partitions, draw.between(1, 2), 4),
                                            draw.assignment(partitions, draw.between(1, 3), 4));
                                })
                                .limit(4)
                                .toList()));
    }

    @Task(3)
    void balanceShipments(Check check) {
        check.createTopicWithRecords("shipments", "1:2,2:3,3:1,1:3,2:1,3:2");
        int share = 6 * 2 / 4;

        check.attempt(NOTHING.butReplicas("shipments"), ANSWERS::balanceShipments, "shipments");

        check.require(
                check.partitionCount("shipments") == 6
                        && check.replicas("shipments").stream().allMatch(replicas -> replicas.size() == 2),
                "shipments must keep 6 partitions of 2 replicas, but has %s."
                        + " A plan lists all of a partition's replicas, not only the new one.",
                check.replicas("shipments"));
        Map<Integer, Integer> held = check.layout().only("shipments").replicasByBroker();
        check.require(
                held.values().stream().allMatch(count -> count == share),
                "Each broker should hold %d replicas, but by broker they hold %s.",
                share,
                held);
        check.requireCopiesAtMost(share, "Only broker 4 needs to get anything.");
        check.requireNoNeedlessOrder(any -> true);
    }

    @Task(4)
    void rollBack(Check check) {
        check.createTopicWithRecords("stock", "3,1,2,2,1");
        requireRolledBack(check);
        check.drawn(1, draw -> {
            check.deleteTopics("stock");
            check.createTopic("stock", draw.assignment(draw.between(11, 13), 2, 3));
            requireRolledBack(check);
        });
    }

    private record Plan(String current, String planned) {}

    private static void requireRolledBack(Check check) {
        List<List<Integer>> original = check.replicas("stock");
        Terminal terminal = check.cluster().terminal();
        terminal.writeFile(
                "plan.json",
                IntStream.range(0, original.size())
                        .mapToObj("{\"topic\":\"stock\",\"partition\":%d,\"replicas\":[4]}"::formatted)
                        .collect(joining(",", "{\"version\":1,\"partitions\":[", "]}")));
        String printed = terminal.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json")
                .orThrow()
                .output();
        check.cluster().awaitReassignments();

        terminal.writeFile("execute-output.txt", printed);

        check.attempt(NOTHING.butReplicas("stock"), lab -> ANSWERS.rollBack(lab, printed), "stock");

        check.require(
                check.replicas("stock").equals(original),
                "stock had the replicas %s, and now has %s. Kafka does not remember the old assignment:"
                        + " a rollback is a plan like any other, and --execute printed it.",
                original,
                check.replicas("stock"));
    }

    /** Each plan gets a topic of its own, and all of them move at once. */
    private static void predictCopies(Check check, String prefix, List<Plan> plans) {
        List<String> topics = Stage.keys(prefix, plans.size());
        Map<String, String> moves = new HashMap<>();
        for (int at = 0; at < plans.size(); at++) {
            check.createTopic(topics.get(at), plans.get(at).current());
            moves.put(topics.get(at), plans.get(at).planned());
        }
        Layout before = check.layout();
        check.reassign(moves);
        Layout after = check.layout();

        for (int at = 0; at < plans.size(); at++) {
            List<List<Integer>> current = Stage.assignment(plans.get(at).current());
            List<List<Integer>> planned = Stage.assignment(plans.get(at).planned());
            check.predict(
                    current + " reassigned to " + planned,
                    () -> ANSWERS.copies(current, planned),
                    before.diff(after.only(topics.get(at)))::copies,
                    "Which brokers get a partition that they did not hold?");
        }
    }

    private static List<String> plansIn(CommandResult result) {
        return result.stdout().lines().filter(line -> line.startsWith("{")).toList();
    }

    private static List<List<Integer>> replicasIn(String plan, String topic) throws IOException {
        SortedMap<Integer, List<Integer>> replicas = new TreeMap<>();
        for (JsonNode entry : new ObjectMapper().readTree(plan).path("partitions")) {
            if (entry.path("topic").asText().equals(topic)) {
                replicas.put(
                        entry.path("partition").asInt(),
                        entry.path("replicas")
                                .valueStream()
                                .map(JsonNode::asInt)
                                .toList());
            }
        }
        return List.copyOf(replicas.values());
    }
}
