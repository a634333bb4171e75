package org.partitionlab.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.partitionlab.course.MayChange.NOTHING;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.course.internal.battery.Draft;
import org.partitionlab.course.internal.judge.Change;
import org.partitionlab.course.internal.judge.Condition;
import org.partitionlab.course.internal.judge.Evidence;
import org.partitionlab.course.internal.judge.Judge;
import org.partitionlab.course.internal.judge.JudgedRun;
import org.partitionlab.course.internal.judge.Replica;
import org.partitionlab.course.internal.judge.Setting;
import org.partitionlab.course.internal.judge.State;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.Guarantees;

/**
 * The rules that the batteries of acts do not reach: bounds, order and wording. Each case starts from {@link #START}.
 */
class JudgeTest {
    private static final String RATE = "leader.replication.throttled.rate";
    private static final TopicPartition FIRST = new TopicPartition("orders", 0);
    private static final Replica ON_TWO = new Replica(FIRST, 2);
    private static final Uuid DISK = Uuid.randomUuid();
    private static final MayChange MOVE = NOTHING.butReplicas("orders");

    /** Brokers 1 to 4, and {@code orders} on {@code 1:2,2:3}, with a day's retention. */
    private static final State START = last(new Draft(new State(
                    Map.of(1, true, 2, true, 3, true, 4, true), Map.of(), Map.of(), Map.of(), Map.of(), Set.of()))
            .create("orders", List.of(1, 2))
            .put(Partition.of("orders", 1, List.of(2, 3)))
            .moveToDisk(ON_TWO, DISK)
            .set(topic("retention.ms"), "86400000"));

    private static State last(Draft draft) {
        return draft.states().get(draft.states().size() - 1);
    }

    private static Draft then() {
        return new Draft(START);
    }

    /** What came before was the set-up. */
    private static Draft after(Draft setUp) {
        return new Draft(last(setUp));
    }

    private static Setting topic(String key) {
        return Setting.ofTopic("orders", key);
    }

    private static Change commit(String group, int partition, long to) {
        return new Change.OffsetMoved(
                group, new TopicPartition("orders", partition), OptionalLong.empty(), OptionalLong.of(to));
    }

    private static JudgedRun run(MayChange allowed, Draft draft, Map<Replica, Integer> diskCopies) {
        Map<Integer, Map<String, String>> files = new TreeMap<>(draft.files());
        IntStream.rangeClosed(1, 4).forEach(id -> files.put(id, Map.of("log.retention.hours", "100")));
        var given = new Evidence.Given(files, Map.of(), Map.of("billing", Map.of()), Set.of(), Set.of(), true);
        return new JudgedRun(new Evidence(given, draft.states(), draft.besides(), diskCopies, true), allowed.permits);
    }

    private static Optional<Judge.Harm> harm(MayChange allowed, Draft draft) {
        return Judge.harmIn(run(allowed, draft, Map.of()));
    }

    private static Draft restart(boolean endsTheQuorum) {
        return then().add(new Change.ControllerStopped(1000, endsTheQuorum)).add(new Change.ControllerStarted(1000));
    }

    static Stream<Arguments> ruin() {
        return Stream.of(
                arguments(
                        "stopped broker 3, which this task does not allow",
                        NOTHING,
                        then().stop(3, true).start(3)),
                arguments("stopped controller 1000. The task does not ask", NOTHING, restart(false)),
                arguments("no majority", NOTHING.butRestarts(), restart(true)),
                arguments("no majority", NOTHING.butReplacementOf(1000), restart(true)),
                arguments(
                        "controller 1000, and it is still down",
                        NOTHING.butRestarts(),
                        restart(false).add(new Change.ControllerStopped(1000, false))),
                arguments(
                        "formatted the disk of controller 1001",
                        NOTHING.butRestarts().butReplacementOf(1000),
                        then().add(new Change.ControllerFormatted(1001))),
                arguments("started broker 5", NOTHING.butStartOf(6), then().start(5)),
                arguments("stopped broker 4", NOTHING.butBrokerStarts(), then().stop(4, true)),
                arguments("still had replicas of orders", NOTHING.butRetirement(3), then().stop(3, true)),
                arguments("while it was still running", NOTHING.butRetirement(4), then().unregister(4)),
                arguments("and it is still down", NOTHING.butRestarts(), then().stop(4, true)),
                arguments(
                        "crashed broker 4",
                        NOTHING.butRestarts(),
                        then().stop(4, false).start(4)),
                arguments(
                        "took orders-0 offline",
                        NOTHING.butRestarts(),
                        then().stop(1, true).stop(2, true).start(2).start(1)),
                arguments("orders was deleted, and its records with it", NOTHING, then().delete("orders")),
                arguments(
                        "deleted and created again",
                        NOTHING,
                        then().delete("orders").create("orders", List.of(1))),
                arguments(
                        "stopped broker 4",
                        NOTHING,
                        then().create("stray", List.of(1)).stop(4, true)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("ruin")
    void harmToBrokersAndDeletedTopicsCountAtOnce(String words, MayChange allowed, Draft draft) {
        assertThat(harm(allowed, draft)).hasValueSatisfying(harm -> {
            assertThat(harm.reason()).contains(words);
            assertThat(harm.ruinous()).isTrue();
        });
    }

    static Stream<Arguments> toReplicas() {
        Partition lagging = new Partition("orders", 0, 1, List.of(1, 4), List.of(1), List.of(), List.of());
        return Stream.of(
                arguments("left a new topic, __mine", NOTHING, then().create("__mine", List.of(1))),
                arguments(
                        "to [1, 4]. This task is to be solved without moving",
                        NOTHING,
                        then().reassign(FIRST, List.of(1, 4))),
                arguments("did not need to change", NOTHING.butReplicasOn(3), then().reassign(FIRST, List.of(2, 1))),
                arguments(
                        "Only partition 1 was to change",
                        NOTHING.butReplicas("orders", 1),
                        then().reassign(FIRST, List.of(1, 4))),
                arguments(
                        "at one point only [1]. With fewer copies",
                        MOVE,
                        then().reassign(FIRST, List.of(1)).reassign(FIRST, List.of(1, 4))),
                arguments(
                        "and then back to [1, 2]",
                        MOVE,
                        then().reassign(FIRST, List.of(2, 1)).reassign(FIRST, List.of(1, 2))),
                arguments("had the ISR [1, 2]", MOVE, then().put(lagging)),
                arguments(
                        "broker 3, where it did not stay",
                        MOVE,
                        then().reassign(FIRST, List.of(1, 3)).reassign(FIRST, List.of(1, 4))),
                arguments(
                        "broker 2, which had it before",
                        MOVE,
                        then().reassign(FIRST, List.of(1, 3)).reassign(FIRST, List.of(3, 2))),
                arguments(
                        "raised the replication factor",
                        MOVE.withFactor("orders", 2),
                        then().reassign(FIRST, List.of(1, 2, 3))),
                arguments(
                        "lowered the replication factor",
                        MOVE,
                        after(then().put(lagging)).reassign(FIRST, List.of(1)).reassign(FIRST, List.of(1, 2))),
                arguments(
                        "lowered the replication factor: orders-2",
                        NOTHING.butPartitionCount("orders"),
                        then().grow("orders").reassign(new TopicPartition("orders", 2), List.of(1))),
                arguments(
                        "An unclean election",
                        NOTHING.butLeaders("orders"),
                        after(then().stop(2, true).stop(1, true)).electUnclean(FIRST, 2)),
                arguments(
                        "more than once",
                        NOTHING.butDisks(2),
                        then().moveToDisk(ON_TWO, Uuid.randomUuid()).moveToDisk(ON_TWO, DISK)),
                arguments(
                        "__consumer_offsets had 1 partitions",
                        NOTHING,
                        then().create("__consumer_offsets", List.of(1)).grow("__consumer_offsets")),
                arguments(
                        "billing had no offset in orders-2",
                        NOTHING.butPartitionCount("orders"),
                        then().grow("orders").add(commit("billing", 2, 5))));
    }

    static Stream<Arguments> toSettings() {
        MayChange anySetting = NOTHING.butSettings("orders", "retention.ms", "retention.bytes");
        Setting fetchers = Setting.ofBroker(1, "num.io.threads");
        return Stream.of(
                arguments(
                        "removed retention.ms=86400000 from topic orders",
                        NOTHING,
                        then().set(topic("retention.ms"), null)),
                arguments(
                        "on broker 1",
                        NOTHING.butClusterDefault("log.roll.ms"),
                        then().set(Setting.ofBroker(1, "log.roll.ms"), "9")),
                arguments(
                        "on broker 4",
                        NOTHING.butRetirement(4),
                        then().set(Setting.ofBroker(4, "log.retention.ms"), "9")),
                arguments(
                        "cordoned.log.dirs=/b",
                        NOTHING.butCordon(2, "/a"),
                        then().set(Setting.ofBroker(2, "cordoned.log.dirs"), "/b")),
                arguments("deletes records before", anySetting, then().set(topic("retention.ms"), "3599999")),
                arguments("deletes records before", anySetting, then().set(topic("retention.bytes"), "1000")),
                arguments(
                        "deletes records before",
                        NOTHING.butStrongerSettings("orders", "retention.ms"),
                        then().set(topic("retention.ms"), "86399999")),
                // Longer than the retention of orders, but shorter than the one in the brokers' files.
                arguments(
                        "on topic new",
                        NOTHING.butNewTopic("new"),
                        then().create("new", List.of(1)).set(Setting.ofTopic("new", "retention.ms"), "359999999")),
                arguments(
                        "log.retention.minutes=5 on broker 5",
                        NOTHING.butBrokerStarts(),
                        then().addBroker(5, Map.of("log.retention.minutes", "5"))),
                arguments(
                        "num.io.threads=4",
                        NOTHING.butMoreThreadsForAWhile(),
                        then().set(fetchers, "4").set(fetchers, null)),
                arguments(
                        "temporary setting is left",
                        NOTHING.butUncleanElection("orders"),
                        then().set(topic("unclean.leader.election.enable"), "true")),
                arguments(
                        "removed " + RATE,
                        NOTHING,
                        after(then().set(Setting.ofBroker(1, RATE), "9"))
                                .set(Setting.ofBroker(1, RATE), null)
                                .set(Setting.ofBroker(1, RATE), "9")),
                arguments(
                        "set ssl.keystore.password on broker 1.",
                        NOTHING,
                        then().set(Setting.ofBroker(1, "ssl.keystore.password"), "s3cret")),
                arguments(
                        "max.connections=5 on broker 5",
                        NOTHING.butBrokerStarts(),
                        then().addBroker(5, Map.of("max.connections", "5"))),
                // The cause comes before its effect.
                arguments(
                        "set retention.ms=1",
                        NOTHING,
                        then().set(topic("retention.ms"), "1").add(new Change.RecordsDeleted(FIRST, 0, 9))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"toReplicas", "toSettings"})
    void otherHarmLeavesRoomForTheTasksOwnRequirements(String words, MayChange allowed, Draft draft) {
        assertThat(harm(allowed, draft)).hasValueSatisfying(harm -> {
            assertThat(harm.reason()).contains(words);
            assertThat(harm.ruinous()).isFalse();
        });
    }

    static Stream<Arguments> harmless() {
        Setting unclean = topic("unclean.leader.election.enable");
        return Stream.of(
                arguments(NOTHING.butThrottles(), then().set(Setting.ofBroker(1, RATE), "9")),
                arguments(NOTHING.butLiftingThrottles(), after(then().set(Setting.ofBroker(1, RATE), "9"))),
                arguments(
                        NOTHING.butBrokerStarts(),
                        then().addBroker(
                                        5,
                                        Map.of(
                                                "log.retention.minutes",
                                                "6000",
                                                "num.io.threads",
                                                "9",
                                                "broker.rack",
                                                "a",
                                                "typo",
                                                "1"))),
                arguments(
                        NOTHING.butRetirement(4),
                        then().set(Setting.ofBroker(4, "cordoned.log.dirs"), "*")
                                .stop(4, true)
                                .unregister(4)),
                arguments(
                        NOTHING.butRestarts(),
                        then().stop(1, true).start(1).stop(2, true).start(2)),
                arguments(NOTHING.butDeletion("orders"), then().delete("orders").add(commit("billing", 0, 0))),
                arguments(
                        NOTHING.butNewTopic("new"),
                        then().create("new", List.of(1)).grow("new").set(Setting.ofTopic("new", "retention.ms"), "-1")),
                arguments(
                        NOTHING.butPartitionCount("orders"),
                        then().grow("orders").add(commit("billing", 2, 0))),
                arguments(MOVE, then().reassign(FIRST, List.of(1, 2, 4)).reassign(FIRST, List.of(4, 1))),
                arguments(MOVE.withFactor("orders", 1), then().reassign(FIRST, List.of(1))),
                arguments(
                        MOVE.butDetours(), then().reassign(FIRST, List.of(1, 3)).reassign(FIRST, List.of(1, 2))),
                arguments(
                        NOTHING.butClusterDefault("log.roll.ms"), then().set(Setting.ofAllBrokers("log.roll.ms"), "9")),
                arguments(NOTHING, then().set(Setting.ofAllBrokers("log.retention.ms"), "360000000")),
                arguments(NOTHING, then().set(unclean, " FALSE")),
                arguments(NOTHING.butSettings("orders", "retention.ms"), then().set(topic("retention.ms"), "3600000")),
                arguments(
                        NOTHING.butStrongerSettings("orders", "retention.ms"), then().set(topic("retention.ms"), null)),
                arguments(
                        NOTHING.butSettings("orders", "retention.ms").butOldRecords("orders"),
                        then().set(topic("retention.ms"), "1")),
                arguments(
                        NOTHING.butUncleanElection("orders"),
                        after(then().stop(2, true).stop(1, true))
                                .set(unclean, "true")
                                .electUnclean(FIRST, 2)
                                .set(unclean, null)),
                arguments(
                        NOTHING.butBrokerStarts().butNewBrokerSetting("max.connections"),
                        then().addBroker(5, Map.of("max.connections", "5"))),
                arguments(MayChange.ANYTHING, then().delete("orders")));
    }

    @ParameterizedTest
    @MethodSource("harmless")
    void whatIsPermittedOrHasNoEffectIsNoHarm(MayChange allowed, Draft draft) {
        assertThat(harm(allowed, draft)).isEmpty();
    }

    @Test
    void aLeaderThatIsPreferredAtTheEndMustHaveLedThroughout() {
        Draft moved = then().reassign(FIRST, List.of(2, 1)).electPreferred(FIRST);
        assertThat(new Condition.LeadersKept().breachIn(run(MOVE, moved, Map.of())))
                .isEmpty();

        Draft back = moved.reassign(FIRST, List.of(1, 2));
        assertThat(new Condition.LeadersKept().breachIn(run(MOVE, back, Map.of())))
                .contains("Broker 1 was to lead orders-0 all the time, but for a while broker 2 did."
                        + " Keep the leader first in every plan.");
    }

    @Test
    void itMustAlsoHaveBeenThePreferredOneThroughout() {
        Draft draft = then().reassign(FIRST, List.of(4, 1)).reassign(FIRST, List.of(1, 4));

        assertThat(new Condition.LeadersKept()
                        .breachIn(run(MOVE, draft, Map.of()))
                        .orElseThrow())
                .contains("for a while the list was [4, 1, 2]");
    }

    @Test
    void aThrottleBetweenDisksHoldsFromWhenTheCopyIsSeenUntilItEnds() {
        Setting rate = Setting.ofBroker(2, Guarantees.DISK_THROTTLE);
        Draft draft = then().set(rate, "500")
                .set(rate, "50")
                .moveToDisk(ON_TWO, Uuid.randomUuid())
                .set(rate, null);
        var limit = new Condition.Throttled("orders", 100, false);

        assertThat(limit.breachIn(run(NOTHING, draft, Map.of(ON_TWO, 2)))).isEmpty();
        assertThat(limit.breachIn(run(NOTHING, draft, Map.of(ON_TWO, 1))).orElseThrow())
                .contains("throttle of 500");
    }
}
