package org.partitionlab.exercises.unclean;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.exercises.unclean.Methods.ANSWERS;

import java.util.List;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.course.Check;
import org.partitionlab.course.Draw;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Snapshot;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;
import org.partitionlab.layout.Partition;

@Exercise(settings = {"broker.session.timeout.ms=1500", "offsets.topic.num.partitions=1"})
class UncleanElectionTest {
    private static final String WRITE = "kafka-console-producer.sh --topic ledger --sync";

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("The ISR shrinks to the leader, which then stops");
        scene.run("kafka-topics.sh --create --topic ledger --replica-assignment 1:2");
        scene.run("kafka-topics.sh --create --topic guarded --replica-assignment 1:2 --config min.insync.replicas=2");
        scene.run("kafka-topics.sh --create --topic changed --replica-assignment 1:2 --config min.insync.replicas=2");
        scene.run(WRITE, "a\nb\nc\n");
        scene.run("broker stop 2");
        scene.run(WRITE, "d\ne\n");
        scene.run("kafka-configs.sh --alter --topic changed --add-config min.insync.replicas=1");
        scene.run("broker stop 1");
        scene.run("broker start 2");
        assertThat(scene.show("ledger").partition("ledger", 0).leader()).isEqualTo(Partition.NO_LEADER);
        scene.say("Broker 2 is running, but it lacks `d` and `e`, so `ledger` is offline.");

        int guarded = scene.layout().partition("guarded", 0).leader();
        scene.observe("leader of a topic with min.insync.replicas=2", guarded);
        scene.observe("describe guarded", scene.run("kafka-topics.sh --describe --topic guarded"));
        scene.say(
                guarded == 2
                        ? "`guarded` could acknowledge nothing without broker 2."
                                + " So broker 2 was an eligible leader replica, and it leads."
                        : "`guarded` is offline too, although broker 2 lacks none of its records."
                                + " This cluster has no eligible leader replicas: they are on from Kafka 4.1.");
        assertThat(isOnline(scene, "changed")).isFalse();
        scene.run("kafka-topics.sh --describe --topic changed");
        scene.say("`changed` is offline on every release."
                + " A change of `min.insync.replicas` empties the list of eligible replicas.");

        scene.step("Waiting loses nothing");
        scene.run("broker start 1");
        scene.run("settle");
        scene.writeFile("show.properties", "print.offset=true\n");
        assertThat(read(scene, "--group billing --from-beginning", 5).stdout()).contains("Offset:4\te");

        scene.step("The same again, but the follower crashes");
        scene.run("broker crash 2");
        scene.run(WRITE, "f\ng\n");
        scene.say("Two groups get to offset 7. `billing` reads up to there, and `audit` is put there by a tool:");
        assertThat(read(scene, "--group billing", 2).stdout()).contains("Offset:6\tg");
        scene.run("kafka-consumer-groups.sh --reset-offsets --group audit --topic ledger --to-offset 7 --execute");
        scene.run("broker stop 1");
        scene.run("broker start 2");
        assertThat(scene.show("guarded").partition("guarded", 0).leader()).isEqualTo(Partition.NO_LEADER);
        scene.say("This time `guarded` is offline on every release."
                + " A broker that crashed may have lost records that were not yet on its disk, so it is not eligible.");

        scene.step("An unclean election");
        scene.observe(
                "unclean election",
                scene.run("kafka-leader-election.sh --election-type unclean --topic ledger --partition 0"));
        assertThat(scene.run("kafka-get-offsets.sh --topic ledger").stdout()).contains("ledger:0:5");
        scene.say("Kafka had acknowledged 7 records, and the partition has 5."
                + " Now a new record comes, and broker 1 returns:");
        scene.run(WRITE, "new\n");
        scene.showLog("ledger", 0);
        scene.run("broker start 1");
        scene.run("settle");
        assertThat(scene.observe("the records after the election", read(scene, "--partition 0 --offset 0", 6))
                        .stdout())
                .contains("Offset:5\tnew");
        scene.say("Offset 5 was `f`, and is now `new`. Broker 1 has deleted `f` and `g` to match the leader.");
        scene.showLog("ledger", 0);

        scene.step("One group notices, and the other does not");
        scene.run(WRITE, "newer\nnewest\n");
        assertThat(read(scene, "--group billing", 3).stdout().lines())
                .containsExactly("Offset:5\tnew", "Offset:6\tnewer", "Offset:7\tnewest");
        scene.say("`billing` had committed offset 7 with its leader epoch."
                + " Its consumer detected the truncation, and went back to offset 5.");
        assertThat(read(scene, "--group audit", 1).stdout().lines()).containsExactly("Offset:7\tnewest");
        scene.say("The offset of `audit` has no epoch. It has skipped `new` and `newer`, with no error.");
    }

    @Task(1)
    void restoreOrders(Check check) {
        Draw draw = check.draw();
        List<Integer> brokers = draw.someOf(3, List.of(1, 2, 3));
        boolean staleFirst = draw.between(0, 1) == 1;
        requireRestored(check, brokers.get(0), brokers.get(1), staleFirst);
        // The other order and another broker, so that no place in the list and no id is right by luck.
        check.drawn(1, unused -> requireRestored(check, brokers.get(1), brokers.get(2), !staleFirst));
    }

    private static void requireRestored(Check check, int stale, int last, boolean staleFirst) {
        useClusterWithGroups(check);
        check.createTopicWithRecords("orders", staleFirst ? stale + ":" + last : last + ":" + stale);
        check.cluster().stopBroker(stale);
        check.produce("orders", Stage.keys("late", 7), " placed");
        Snapshot before = check.snapshot("orders");
        check.cluster().stopBroker(last);

        check.attempt(
                NOTHING.butStartOf(last)
                        .butStartOf(stale)
                        .butLeaders("orders")
                        .because("A preferred election is a usual end to a restart."),
                ANSWERS::restoreOrders,
                "orders");

        check.require(
                isOnline(check, "orders"),
                "orders is still offline. Kafka waits for the replica that was in sync last.");
        check.cluster().awaitInSync();
        check.requireKept(before);
    }

    @Task(2)
    void restoreClicks(Check check) {
        Draw draw = check.draw();
        int kept = draw.between(20, 400);
        int lost = draw.between(3, 200);
        useClusterWithGroups(check);
        check.createTopic("clicks", "1:2");
        check.createTopic("payments", "3:2");
        check.produce("clicks", Stage.keys("click", kept), "");
        check.cluster().stopBroker(2);
        check.produce("clicks", Stage.keys("late", lost), "");
        check.produce("payments", Stage.keys("payment", 5), " received");
        check.cluster().stopBroker(1);
        check.cluster().stopBroker(3);
        check.cluster().startBroker(2);
        check.cluster().removeBroker(1);

        long counted =
                check.query(NOTHING.butUncleanElection("clicks"), lab -> ANSWERS.restoreClicks(lab, kept + lost - 1));

        check.require(
                !isOnline(check, "payments"),
                "Your election covered payments too. Its 5 acknowledged records are lost for good.");
        check.requireNoDamage();
        check.require(
                isOnline(check, "clicks"),
                "clicks is still offline. A preferred election cannot choose a replica that is not in sync.");
        int left = check.consume("clicks").size();
        check.require(
                counted == kept + lost - left,
                "You counted %d. The offsets 0 to %d were acknowledged, and %d records are left, so %d are lost.",
                counted,
                kept + lost - 1,
                left,
                kept + lost - left);
    }

    @Task(3)
    void rescueBilling(Check check) {
        Draw draw = check.draw();
        int kept = draw.between(5, 60);
        int lost = draw.between(2, 20);
        check.createTopic("orders", "1:2");
        check.produce("orders", Stage.keys("old", kept), "");
        check.commit("billing", "orders", 0, kept);
        check.cluster().stopBroker(2);
        check.produce("orders", Stage.keys("lost", lost), "");
        check.commit("billing", "orders", 0, kept + lost);
        check.cluster().stopBroker(1);
        check.cluster().startBroker(2);
        check.cluster()
                .terminal()
                .run("kafka-leader-election.sh --election-type unclean --topic orders --partition 0")
                .orThrow();
        check.produce("orders", Stage.keys("new", lost + draw.between(1, 9)), "");

        check.attempt(NOTHING.butOffsets("billing"), ANSWERS::rescueBilling, "orders");

        var offset = Stage.resultOf(check.cluster()
                        .admin()
                        .listConsumerGroupOffsets("billing")
                        .partitionsToOffsetAndMetadata())
                .get(new TopicPartition("orders", 0));
        check.require(
                offset != null, "billing has no offset any more. Where it starts then depends on its own settings.");
        check.require(
                offset.offset() <= kept,
                "billing resumes at offset %d, and so skips %d new records.",
                offset.offset(),
                offset.offset() - kept);
        check.require(
                offset.offset() == kept,
                "billing resumes at offset %d, and so bills %d old records twice.",
                offset.offset(),
                kept - offset.offset());
    }

    private static CommandResult read(Scene scene, String from, int records) {
        return scene.run("kafka-console-consumer.sh --topic ledger " + from + " --formatter-config"
                + " show.properties --max-messages " + records);
    }

    /**
     * With the usual factor of 3, Kafka could not create its topic for groups here, and a consumer would read nothing.
     */
    private static void useClusterWithGroups(Check check) {
        check.useCluster(cluster -> cluster.setting("offsets.topic.replication.factor", "1"));
    }

    private static boolean isOnline(Stage stage, String topic) {
        return stage.layout().partition(topic, 0).leader() != Partition.NO_LEADER;
    }
}
