package org.partitionlab.exercises.offsets;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.course.Stage.keys;
import static org.partitionlab.exercises.offsets.Methods.ANSWERS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

@Exercise
class ConsumerOffsetsTest {
    private static final String OFFSETS = "__consumer_offsets";
    private static final String COMMIT =
            "kafka-consumer-groups.sh --reset-offsets --group %s --topic bills:0 --to-earliest --execute";

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("The first group creates the topic");
        scene.createTopic("orders", "1");
        scene.produceNumbered("orders", "order", 5, " placed");
        scene.say("The group `shipping` reads three of these five records, and commits.");
        scene.observe(
                "console consumer",
                scene.run(
                        "kafka-console-consumer.sh --topic orders --group shipping --from-beginning --max-messages 3"));
        assertThat(scene.run("kafka-topics.sh --list").stdout()).contains(OFFSETS);
        scene.observe("partitions of " + OFFSETS, scene.partitionCount(OFFSETS));
        scene.observe("cleanup.policy of " + OFFSETS, scene.topicSetting(OFFSETS, "cleanup.policy"));

        scene.step("Broker 4 gets none of it");
        scene.say("Broker 4 joins. Then a new topic is created, and a new group commits an offset for it.");
        scene.run("broker add");
        scene.run("kafka-topics.sh --create --topic bills --partitions 4");
        scene.run(COMMIT.formatted("newcomers"));
        scene.varies("which broker leads which partition", () -> scene.show(OFFSETS));
        Layout gap = scene.layout().only(OFFSETS);
        assertThat(gap.replicasByBroker()).isEqualTo(Map.of(1, 50, 2, 50, 3, 50, 4, 0));
        scene.observe("replicas by broker of " + OFFSETS, gap.replicasByBroker());

        scene.step("Move one group's partition");
        scene.say("`shipping` commits once more, and we watch which partition of `%s` grows.", OFFSETS);
        int number = partitionThatGrows(scene, () -> scene.run(COMMIT.formatted("shipping")));
        scene.observe("partition of the group shipping", number);
        scene.say(
                "The commits of `shipping` go to partition %d. The plan puts broker 4 first in its list, in place"
                        + " of a follower.",
                number);
        scene.varies("where the partition was", () -> {
            List<Integer> was = gap.partition(OFFSETS, number).replicas();
            scene.bash("""
                    two=$(kafka-topics.sh --bootstrap-server localhost:9092 --describe \\
                      --topic __consumer_offsets | grep -w 'Partition: %1$d' |
                      awk '{ print $8 }' | cut -d, -f1,2)
                    tee plan.json <<EOF
                    {"version": 1, "partitions": [
                      {"topic": "__consumer_offsets", "partition": %1$d, "replicas": [4,$two]}
                    ]}
                    EOF
                    """.formatted(number));
            scene.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
            scene.run("settle");
            assertThat(coordinator(scene, "shipping")).isEqualTo(was.get(0));
            scene.say(
                    "Broker 4 now has a copy, but broker %d still leads, so it is still the coordinator.", was.get(0));
        });
        scene.run(
                "kafka-leader-election.sh --election-type preferred --topic __consumer_offsets --partition " + number);

        scene.step("Look again");
        assertThat(coordinator(scene, "shipping")).isEqualTo(4);
        CommandResult state = scene.run("kafka-consumer-groups.sh --describe --group shipping --state");
        scene.observe(
                "consumer-groups --state: columns",
                state.stdout().strip().lines().findFirst().orElseThrow().replaceAll("\\s+", " "));
        scene.say("Broker 4 is the coordinator, and the group goes on from its fourth record:");
        assertThat(scene.run("kafka-console-consumer.sh --topic orders --group shipping --max-messages 2")
                        .stdout()
                        .lines())
                .containsExactly("order-3 placed", "order-4 placed");
    }

    @Task(1)
    void partitionOf(Check check) {
        check.unlessByHand(() -> check.ask(() -> ANSWERS.partitionOf("billing")));
        check.createTopic("bills", "1");
        check.commit("first", "bills", 0, 0);

        for (String group : List.of("audit", "billing", "fraud-detection", "search.indexer_2", "Mail")) {
            predictPartition(check, group);
        }
        // One name with a negative hash, one with a positive one, and one with either.
        // The last letters of a name hardly change its hash, so the drawn ones stand further forward.
        check.drawn(
                3,
                draw -> predictPartition(
                        check,
                        Stream.generate(() -> draw.name("reports") + "-reader")
                                .filter(name -> name.hashCode() != Integer.MIN_VALUE
                                        && (draw.round() == 2 || name.hashCode() < 0 == (draw.round() == 0)))
                                .findFirst()
                                .orElseThrow()));
    }

    @Task(2)
    void coordinatorOf(Check check) {
        check.createTopic("bills", "1");
        check.commit("first", "bills", 0, 0);
        // Turning a list round leaves its leader where it is. So leaders end up last, second and first in their lists.
        List<String> turned = new ArrayList<>();
        for (List<Integer> replicas : check.replicas(OFFSETS)) {
            List<Integer> list = new ArrayList<>(replicas);
            Collections.rotate(list, 2 - turned.size() % 3);
            turned.add(list.stream().map(String::valueOf).collect(joining(":")));
        }
        check.reassign(OFFSETS, String.join(",", turned));

        // These names are in partitions that follow each other, and so meet all three places.
        keys("team", 3).forEach(group -> requireCoordinator(check, group));
        check.say("You found the coordinators of 3 groups.");
        check.drawn(8, draw -> {
            if (draw.round() == 0) {
                check.reassign(OFFSETS, draw.assignment(check.partitionCount(OFFSETS), 3, 3));
                check.elect(OFFSETS);
            }
            requireCoordinator(check, draw.name("team"));
        });
    }

    @Task(3)
    void closeTheGap(Check check) {
        check.createTopic("bills", "1");
        check.produce("bills", keys("bill", 10), " due");
        check.commit("billing", "bills", 0, 6);
        check.cluster().addBroker();

        check.attempt(
                NOTHING.butReplicas(OFFSETS).butDetours().because("A proposal is random, and may need a second one."),
                ANSWERS::closeTheGap,
                OFFSETS);

        check.require(
                check.partitionCount(OFFSETS) == 50,
                "%s now has %d partitions. A group's partition depends on the count, so after the next restart"
                        + " groups would look for their commits in the wrong place.",
                OFFSETS,
                check.partitionCount(OFFSETS));
        check.require(
                check.replicas(OFFSETS).stream().allMatch(replicas -> replicas.size() == 3),
                "Every partition of %s must keep 3 replicas. With fewer, a failed broker can take groups'"
                        + " commits with it.",
                OFFSETS);
        Layout offsets = check.layout().only(OFFSETS);
        check.require(
                offsets.replicasByBroker().get(4) > 0,
                "Broker 4 still holds nothing of %s. A reassignment moves only the topics that it names.",
                OFFSETS);
        check.require(
                offsets.replicasByBroker().values().stream().allMatch(count -> count == 37 || count == 38),
                "Each broker should hold 37 or 38 replicas, but by broker they hold %s.",
                offsets.replicasByBroker());
        long preferred = offsets.partitions().stream()
                .filter(partition -> partition.preferredLeader() == 4)
                .count();
        check.require(
                preferred > 0,
                "Broker 4 is only a follower: it is first in no replica list, so no election will make it a"
                        + " coordinator.");
        check.require(
                offsets.leadersByBroker().values().stream().allMatch(count -> count == 12 || count == 13),
                "Each broker should lead 12 or 13 partitions, but by broker they lead %s."
                        + " Broker 4 is the preferred leader of %d. Once the moves are complete, a preferred"
                        + " election hands those over.",
                offsets.leadersByBroker(),
                preferred);
        Map<Integer, Long> firsts = offsets.partitions().stream()
                .collect(Collectors.groupingBy(Partition::preferredLeader, TreeMap::new, Collectors.counting()));
        check.require(
                firsts.values().stream().allMatch(count -> count == 12 || count == 13),
                "The leaders are balanced now, but by broker the preferred leaders are %s."
                        + " Within five minutes, Kafka's own election would undo your work.",
                firsts);
        check.requireNoDamage();
        String next = check.cluster()
                .terminal()
                .run("kafka-console-consumer.sh --topic bills --group billing --from-beginning --max-messages 1"
                        + " --timeout-ms 30000")
                .stdout()
                .strip();
        check.require(
                next.equals("bill-6 due"),
                "billing had read six records and should resume at \"bill-6 due\", but got \"%s\".",
                next);
        check.say("The group `billing` resumes where it stopped, with the record \"%s\".", next);
    }

    private static void predictPartition(Check check, String group) {
        check.predict(
                "the group " + group,
                () -> ANSWERS.partitionOf(group),
                () -> partitionThatGrows(check, () -> check.commit(group, "bills", 0, 0)),
                "That name's hashCode() is " + group.hashCode() + ".");
    }

    private static void requireCoordinator(Check check, String group) {
        int coordinator = coordinatorAfterCommit(check, group);
        int answer = check.query(NOTHING, lab -> ANSWERS.coordinatorOf(lab, group));
        check.require(
                answer == coordinator,
                "The coordinator of %s is broker %d, and you answered %d."
                        + " It is the broker that leads the group's partition now, which need not be the"
                        + " first replica.",
                group,
                coordinator,
                answer);
        if (check.byHand()) {
            check.say("Right: broker %d coordinates `%s`.", coordinator, group);
        }
    }

    private static int coordinatorAfterCommit(Stage stage, String group) {
        stage.commit(group, "bills", 0, 0);
        return coordinator(stage, group);
    }

    private static int coordinator(Stage stage, String group) {
        return Stage.resultOf(stage.cluster()
                        .admin()
                        .describeConsumerGroups(List.of(group))
                        .all())
                .get(group)
                .coordinator()
                .id();
    }

    /** Watches the real topic, so that the answer is not the lesson's formula. */
    private static int partitionThatGrows(Stage stage, Runnable commit) {
        List<TopicPartition> all = IntStream.range(0, stage.partitionCount(OFFSETS))
                .mapToObj(number -> new TopicPartition(OFFSETS, number))
                .toList();
        try (var consumer = stage.newConsumer(Map.of())) {
            Map<TopicPartition, Long> before = consumer.endOffsets(all);
            commit.run();
            Map<TopicPartition, Long> after = consumer.endOffsets(all);
            List<TopicPartition> grown = all.stream()
                    .filter(partition -> after.get(partition) > before.get(partition))
                    .toList();
            assertThat(grown).hasSize(1);
            return grown.get(0).partition();
        }
    }
}
