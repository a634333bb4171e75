package org.partitionlab.exercises.protocols;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.exercises.protocols.Methods.ANSWERS;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.GroupType;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Scene;
import org.partitionlab.course.SettingsFile;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;
import org.partitionlab.course.clients.Feed;
import org.partitionlab.course.clients.Service;

@Exercise(
        settings = {
            "offsets.topic.num.partitions=1",
            "group.consumer.heartbeat.interval.ms=100",
            "group.consumer.min.heartbeat.interval.ms=100"
        })
class RebalanceProtocolsTest {
    private static final String EARLIEST = "auto.offset.reset=earliest\n";

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("A crash in the middle of a batch");
        scene.createTopic("jobs", "1");
        scene.run("service feed jobs 30");
        scene.writeFile("ten.properties", EARLIEST + "max.poll.records=10\n");
        scene.run("service start careful jobs ten.properties --crash-after 14");
        assertThat(scene.run("service start careful jobs ten.properties").stdout())
                .contains("30 of 30 records, and 4 of them");
        scene.say("`careful` commits after the work. It had committed 10, so it did four records again.");
        scene.run("service start hasty jobs ten.properties --commit-first --crash-after 14");
        assertThat(scene.run("service start hasty jobs ten.properties --commit-first")
                        .stdout())
                .contains("24 of 30 records, and 0 of them");
        scene.say("`hasty` commits before the work. It had committed 20, so six records were never handled.");

        scene.step("An eviction loop");
        String limit = EARLIEST + "max.poll.interval.ms=700\n";
        scene.writeFile("slow.properties", limit);
        assertThat(scene.run("service start slow jobs slow.properties --work-ms 50")
                        .stdout())
                .contains("was evicted", "30 of them more than once");
        assertThat(scene.cluster()
                        .terminal()
                        .run("kafka-consumer-groups.sh --describe --group slow")
                        .stdout())
                .doesNotContainPattern("jobs +0 +30 ");
        scene.say("One poll returns all 30 records, which take 1.5 seconds. The group has done each twice,"
                + " and committed none. Two records take 0.1 seconds:");
        scene.writeFile("slow.properties", limit + "max.poll.records=2\n");
        assertThat(scene.run("service start slow jobs slow.properties --work-ms 50")
                        .stdout())
                .doesNotContain("was evicted")
                .contains("instance 1 has 1");
        scene.run("service stop slow");

        scene.step("A second instance joins");
        scene.createTopic("orders", "1,2,3,1,2,3");
        scene.show("orders");
        assertThat(revokedOnJoining(scene, "eager", "", true)).isEqualTo(6);
        scene.say("The first instance gave up all six partitions, and got three of them back.");
        assertThat(revokedOnJoining(
                        scene,
                        "cooperative",
                        "partition.assignment.strategy=org.apache.kafka.clients.consumer.CooperativeStickyAssignor\n",
                        true))
                .isEqualTo(3);
        scene.say("This time it gave up only the three that moved, and went on reading the others.");
        scene.observe("the consumer protocol is on", Stage.kafkaIsAtLeast(4, 0));
        if (Stage.kafkaIsAtLeast(4, 0)) {
            assertThat(revokedOnJoining(scene, "modern", "group.protocol=consumer\n", false))
                    .isEqualTo(3);
            scene.varies(
                    "the order of some lines",
                    () -> assertThat(scene.run("kafka-groups.sh --list").stdout())
                            .containsPattern("modern +Consumer")
                            .containsPattern("eager +Classic"));
        } else {
            scene.say(
                    "This release does not offer the consumer protocol, so that part is skipped. It needs Kafka 4.0.");
        }

        scene.step("An instance restarts");
        assertThat(revokedIn(scene.run("service restart cooperative 2"))).isEqualTo(3);
        scene.say(
                "The first instance took over three partitions, and had to give three back. Now with static members:");
        revokedOnJoining(scene, "static", "group.instance.id=machine-" + Service.INSTANCE + "\n", false);
        assertThat(revokedIn(scene.run("service restart static 2"))).isZero();
        scene.say("The group kept the partitions of `machine-2` for it, so the other instance noticed nothing.");
    }

    private static int revokedOnJoining(Scene scene, String group, String settings, boolean shown) {
        String file = settings.isEmpty() ? "" : group + ".properties";
        if (!file.isEmpty()) {
            scene.writeFile(file, settings);
        }
        String start = ("service start " + group + " orders " + file).strip();
        scene.run(start);
        int revoked = revokedIn(scene.run(start));
        if (shown) {
            scene.varies("which partitions move", () -> scene.showRebalance(group));
        }
        return revoked;
    }

    private static int revokedIn(CommandResult result) {
        assertThat(result.stdout()).contains("instance 1 has 3, instance 2 has 3");
        return Integer.parseInt(result.stdout().replaceFirst("(?s).*Revoked meanwhile: (\\d+).*", "$1"));
    }

    @Task(1)
    void crash(Check check) {
        predictCrash(check, 5, 13, false);
        predictCrash(check, 8, 11, true);
        check.unlessByHand(() -> {
            predictCrash(check, 6, 12, false);
            predictCrash(check, 4, 8, true);
        });
        check.drawn(2, draw -> predictCrash(check, draw.between(3, 20), draw.between(1, 50), draw.round() == 0));
    }

    private static void predictCrash(Check check, int batch, int handled, boolean commitsFirst) {
        String cost = "%d lost and %d doubled";
        check.predict(
                "batches of %d, a crash after %d and commits %s the work"
                        .formatted(batch, handled, commitsFirst ? "before" : "after"),
                () -> cost.formatted(
                        ANSWERS.lostInCrash(batch, handled, commitsFirst),
                        ANSWERS.doubledInCrash(batch, handled, commitsFirst)),
                () -> {
                    String name = "case-" + check.layout().topics().size();
                    check.createTopic(name, 1);
                    Feed feed = check.feed(name);
                    feed.write(100);
                    Service service = check.service(name, name, feed.ledger())
                            .with(Map.of("auto.offset.reset", "earliest", "max.poll.records", "" + batch));
                    for (int crashesAfter : List.of(handled, 0)) {
                        service.with(new Service.Habits(value -> Duration.ZERO, commitsFirst, crashesAfter))
                                .scaleTo(1);
                        service.awaitCaughtUp();
                    }
                    service.stop();
                    return cost.formatted(
                            service.missing().size(),
                            service.handled().doubled().size());
                },
                "Which offset was the last to be committed?");
    }

    @Task(2)
    void endEvictions(Check check) {
        check.createTopic("photos", 1);
        Feed feed = check.feed("photos");
        String large = check.draw().oneOf(feed.write(30)).value();
        SettingsFile file = SettingsFile.ofConsumer(
                check,
                "# The settings of resizer.\n" + EARLIEST + "max.poll.interval.ms=1000\nsession.timeout.ms=30000\n");

        check.attempt(NOTHING, ANSWERS::endEvictions, "photos");

        file.tryOut(settings -> {
            Service resizer = check.service("resizer", "photos", feed.ledger())
                    .with(settings)
                    .with(Service.Habits.taking(value -> Duration.ofMillis(value.equals(large) ? 2000 : 10)));
            resizer.scaleTo(1);
            requireEachOnce(check, resizer);
        });
    }

    @Task(3)
    void restartQuietly(Check check) {
        check.createTopic("pages", 6);
        Feed feed = check.feed("pages");
        feed.write(30);
        SettingsFile file = SettingsFile.ofConsumer(check, "# The settings of each instance of indexer.\n" + EARLIEST);

        check.attempt(NOTHING, ANSWERS::restartQuietly, "pages");

        file.tryOut(settings -> {
            Service indexer = check.service("indexer", "pages", feed.ledger()).with(settings);
            indexer.scaleTo(3);
            indexer.awaitCaughtUp();
            // The first joins are no restart.
            indexer.countRevoked();
            for (int instance = 1; instance <= 3; instance++) {
                indexer.restart(instance);
                int revoked = indexer.countRevoked();
                check.require(
                        revoked == 0,
                        "Instance %d was restarted, and %d partitions were taken from the others meanwhile."
                                + " It left the group when it stopped.",
                        instance,
                        revoked);
                feed.write(6);
            }
            check.say("Three restarts took no partition from another instance.");
            requireEachOnce(check, indexer);
        });
    }

    @Task(4)
    void changeProtocol(Check check) {
        check.createTopic("orders", 6);
        Feed feed = check.feed("orders");
        feed.write(30);
        SettingsFile file = SettingsFile.ofConsumer(
                check,
                "# The settings of each instance of billing.\n" + EARLIEST
                        + "session.timeout.ms=30000\npartition.assignment.strategy="
                        + "org.apache.kafka.clients.consumer.RoundRobinAssignor\n");
        Service billing = check.service("billing", "orders", feed.ledger()).with(file.read());
        billing.scaleTo(2);
        billing.awaitCaughtUp();

        check.attempt(NOTHING, ANSWERS::changeProtocol, "orders");

        file.tryOut(settings -> {
            for (int instance = 1; instance <= 2; instance++) {
                feed.write(30);
                billing.with(settings).restart(instance);
            }
            feed.write(30);
            GroupType type = Stage.resultOf(check.cluster()
                            .admin()
                            .describeConsumerGroups(List.of("billing"))
                            .all())
                    .get("billing")
                    .type();
            check.require(
                    type == GroupType.CONSUMER,
                    "Both instances were restarted, and billing still has the classic protocol. Eager and"
                            + " cooperative are its two forms.");
            check.say("billing now has the consumer protocol.");
            requireEachOnce(check, billing);
        });
    }

    private static void requireEachOnce(Check check, Service service) {
        service.awaitCaughtUp();
        int skipped = service.missing().size();
        int doubled = service.handled().doubled().size();
        check.require(
                skipped == 0,
                "%s skipped %d records. Where does it start in a partition in which it has no offset?",
                service.group(),
                skipped);
        check.require(doubled == 0, "%s handled %d records twice, because a commit failed.", service.group(), doubled);
        check.say(
                "%s handled each of the %d records once.",
                service.group(), service.handled().seen().size());
    }
}
