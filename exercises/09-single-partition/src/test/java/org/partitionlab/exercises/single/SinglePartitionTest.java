package org.partitionlab.exercises.single;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.exercises.single.Methods.ANSWERS;

import java.io.File;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Snapshot;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.LayoutDiff;
import org.partitionlab.layout.Partition;

@Exercise(
        brokers = 4,
        settings = {"log.segment.delete.delay.ms=2000", "log.initial.task.delay.ms=0"})
class SinglePartitionTest {
    private static final String TOPIC = "r1p4-test03";

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("Give partition 0 three replicas, with broker 2 first");
        Snapshot before = scene.createTopicWithRecords(TOPIC, "1,2,3,1");

        Layout start = scene.layout();
        reassignPartition0(scene, "[2, 1, 3]");
        LayoutDiff raised = scene.showChange(start, TOPIC);
        assertThat(raised.reassigned()).extracting(Partition::number).containsExactly(0);
        assertThat(raised.leaderChanges()).isEmpty();
        scene.observe(
                "leader after [1] to [2,1,3]",
                raised.after().partition(TOPIC, 0).leader());
        scene.varies(
                "the order in which replicas join the ISR",
                () -> assertThat(scene.run("kafka-topics.sh --describe --topic r1p4-test03")
                                .stdout())
                        .contains("ReplicationFactor: 3"));
        scene.say("Broker 2 is first, but broker 1 still leads. And the header says factor 3, though only"
                + " partition 0 has it.");

        scene.step("Elect the preferred leader");
        scene.observe(
                "election",
                scene.run("kafka-leader-election.sh --election-type preferred --topic r1p4-test03 --partition 0"));
        Layout elected = scene.showChange(raised.after(), TOPIC).after();
        assertThat(elected.partitions()).extracting(Partition::leader).containsExactly(2, 2, 3, 1);
        scene.say("Broker 2 now leads both partition 0 and partition 1. A second election has nothing to do:");
        scene.observe(
                "needless election",
                scene.run("kafka-leader-election.sh --election-type preferred --topic r1p4-test03 --partition 0"));

        scene.step("Move it to broker 4 alone");
        // Watched from before the move, because the renamed folder lasts only two seconds.
        File logDir = new File(scene.cluster().brokerSettings(1).get("log.dirs"));
        CompletableFuture<List<String>> renamed = CompletableFuture.supplyAsync(() ->
                awaitFolders(logDir, names -> names.stream().anyMatch(name -> name.endsWith("-delete"))));
        reassignPartition0(scene, "[4]");
        assertThat(scene.showChange(elected, TOPIC).after().partition(TOPIC, 0).leader())
                .isEqualTo(4);
        String folder = renamed.join().get(0).replaceFirst("[0-9a-f]{32}", "<id>");
        scene.observe("name of a removed replica's folder", folder);
        awaitFolders(logDir, List::isEmpty);
        assertThat(scene.consume(TOPIC)).isEqualTo(before.records());
        scene.say(
                "Broker 1 renamed its folder to `%s`, and has now removed it. Every record can still be read.", folder);
    }

    @Task(1)
    void moveTicketsReplica(Check check) {
        check.createTopicWithRecords("tickets", "1:2,2:3,3:1,1:3");

        check.attempt(NOTHING.butReplicas("tickets", 2), ANSWERS::moveTicketsReplica, "tickets");

        check.requireNoDamage();
        List<Integer> now = check.replicas("tickets").get(2);
        check.require(
                Set.copyOf(now).equals(Set.of(3, 4)),
                "tickets-2 should be on brokers 3 and 4, but has the replicas %s. A plan gives the whole new list.",
                now);
        check.require(
                now.get(0) == 3,
                "tickets-2 has the replicas %s, so its preferred leader has changed too. Keep broker 3 first.",
                now);
        check.requireCopiesAtMost(1, "Only broker 4 needs to get anything.");
        check.requireLeadersKept();
    }

    @Task(2)
    void leaderAfter(Check check) {
        // Asked once first, so that an untouched task does not wait for any move.
        check.unlessByHand(() -> check.ask(() -> ANSWERS.leaderAfter(1, List.of(1), false)));
        List<Move> moves = List.of(
                new Move("3:1", "2:3:1", false),
                new Move("2:4", "1:2", true),
                new Move("1:2", "4:3", false),
                new Move("4:1:2", "2:1:4", false),
                new Move("1:2", "3:2", false),
                new Move("1:2", "3", false),
                new Move("4:1", "1:2:3:4", false),
                new Move("1:2", "3:4:2", false),
                new Move("2:4", "3:4:2", true),
                new Move("1:2", "3:2:4", true),
                new Move("2:1", "2:4:1", true));
        predictLeaders(check, "fixed", check.byHand() ? moves.subList(0, 4) : moves);
        check.drawn(
                1,
                draw -> predictLeaders(
                        check,
                        "drawn",
                        IntStream.range(0, 12)
                                .mapToObj(at -> new Move(
                                        draw.assignment(1, draw.between(1, 3), 4),
                                        draw.assignment(1, draw.between(2, 4), 4),
                                        at % 3 == 0))
                                .toList()));
    }

    @Task(3)
    void changeQuotesLeader(Check check) {
        check.createTopicWithRecords("quotes", "1:2:3,2:3:1,3:1:2");

        check.attempt(NOTHING.butReplicas("quotes", 1), ANSWERS::changeQuotesLeader, "quotes");

        Partition now = check.layout().partition("quotes", 1);
        check.requireCopiesAtMost(
                0,
                "Brokers that leave a list drop their data, and must copy it again to return;"
                        + " changing only the order copies nothing.");
        check.requireNoDamage();
        check.require(
                now.preferredLeader() == 1,
                "Broker %d leads quotes-1, whose replicas are %s. An election picks the first in the list,"
                        + " so reorder it.",
                now.leader(),
                now.replicas());
        check.require(
                now.leader() == 1,
                "Broker 1 is now the preferred leader of quotes-1, but broker %d still leads."
                        + " A reorder changes no leader until an election.",
                now.leader());
    }

    private static void reassignPartition0(Scene scene, String replicas) {
        scene.writeFile("plan.json", """
                {"version": 1, "partitions": [{"topic": "r1p4-test03", "partition": 0, "replicas": %s}]}
                """.formatted(replicas));
        scene.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
        scene.run("settle");
    }

    private static List<String> awaitFolders(File logDir, Predicate<List<String>> condition) {
        return await().dontCatchUncaughtExceptions()
                .pollInterval(Duration.ofMillis(20))
                .atMost(Duration.ofMinutes(1))
                .until(() -> List.of(logDir.list((parent, name) -> name.startsWith(TOPIC + "-0"))), condition);
    }

    private record Move(String from, String to, boolean election) {}

    /** Each move gets a topic of its own, and all of them run at once. */
    private static void predictLeaders(Check check, String prefix, List<Move> moves) {
        List<String> topics = Stage.keys(prefix, moves.size());
        Map<String, String> plan = new HashMap<>();
        for (int at = 0; at < moves.size(); at++) {
            check.createTopic(topics.get(at), moves.get(at).from());
            plan.put(topics.get(at), moves.get(at).to());
        }
        check.reassign(plan);

        for (int at = 0; at < moves.size(); at++) {
            String topic = topics.get(at);
            boolean election = moves.get(at).election();
            List<Integer> was = Stage.assignment(moves.get(at).from()).get(0);
            List<Integer> target = Stage.assignment(moves.get(at).to()).get(0);
            check.predict(
                    "%s, led by %d, reassigned to %s with %s election"
                            .formatted(was, was.get(0), target, election ? "an" : "no"),
                    () -> ANSWERS.leaderAfter(was.get(0), target, election),
                    () -> {
                        if (election) {
                            check.elect(topic);
                        }
                        return check.layout().partition(topic, 0).leader();
                    },
                    election ? "Whom does an election pick?" : "Is the old leader still in the list?");
        }
    }
}
