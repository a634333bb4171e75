package org.partitionlab.course.internal.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.partitionlab.course.internal.judge.Permits.Aspect.BROKER_START;
import static org.partitionlab.course.internal.judge.Permits.Aspect.CLUSTER_DEFAULT;
import static org.partitionlab.course.internal.judge.Permits.Aspect.CREATION;
import static org.partitionlab.course.internal.judge.Permits.Aspect.DELETION;
import static org.partitionlab.course.internal.judge.Permits.Aspect.LEADERS;
import static org.partitionlab.course.internal.judge.Permits.Aspect.OLD_RECORDS;
import static org.partitionlab.course.internal.judge.Permits.Aspect.PARTITION_COUNT;
import static org.partitionlab.course.internal.judge.Permits.Aspect.REPLICAS;
import static org.partitionlab.course.internal.judge.Permits.Aspect.RETIREMENT;
import static org.partitionlab.course.internal.judge.Permits.Aspect.THROTTLES;
import static org.partitionlab.course.internal.judge.Permits.Aspect.TOPIC_SETTING;
import static org.partitionlab.course.internal.judge.Permits.NONE;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.MadeUpHistory;

/** The rules of damage, on histories built in memory. lab-runner's {@code DamageIT} holds them to a real cluster. */
class JudgeTest {
    private static final String RATE = "leader.replication.throttled.rate";

    private static MadeUpHistory history() {
        return new MadeUpHistory();
    }

    private static Permits may(Permits.Aspect aspect, String subject) {
        return NONE.with(aspect, subject, "");
    }

    private static void assertDamage(String words, Permits allowed, MadeUpHistory history, boolean atOnce) {
        Judge.Damage damage =
                Judge.in(history.moments(), allowed, Optional::empty).orElseThrow();

        assertThat(damage.reason()).contains(words);
        assertThat(damage.atOnce()).isEqualTo(atOnce);
    }

    static Stream<Arguments> ruin() {
        return Stream.of(
                arguments(
                        "stopped broker 3, which this task does not allow",
                        NONE,
                        history().stop(3).start(3)),
                arguments("started broker 5", NONE, history().start(5)),
                arguments("stopped broker 4", may(BROKER_START, ""), history().stop(4)),
                arguments(
                        "still had replicas of orders",
                        may(RETIREMENT, "3"),
                        history().stop(3)),
                arguments(
                        "while it was still running",
                        may(RETIREMENT, "4"),
                        history().unregister(4)),
                arguments(
                        "orders was deleted, and its records with it",
                        NONE,
                        history().delete("orders")),
                arguments(
                        "deleted and created again",
                        NONE,
                        history().delete("orders").create("orders")),
                arguments(
                        "stopped broker 4",
                        NONE,
                        history().create("stray").delete("orders").stop(4)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("ruin")
    void damageToBrokersAndDeletedTopicsCountAtOnce(String words, Permits allowed, MadeUpHistory history) {
        assertDamage(words, allowed, history, true);
    }

    static Stream<Arguments> lesserDamage() {
        return Stream.of(
                arguments("left a new topic, ordres", NONE, history().create("ordres")),
                arguments("left a new topic, __mine", NONE, history().create("__mine")),
                arguments("had 2 partitions, and now has 3", NONE, history().partition(2, List.of(1, 2))),
                arguments(
                        "to [1, 4]. This task is to be solved without moving",
                        NONE,
                        history().partition(0, List.of(1, 4)).partition(0, List.of(1, 2))),
                arguments(
                        "does not ask to move that topic",
                        may(REPLICAS, "other"),
                        history().partition(0, List.of(1, 4))),
                arguments(
                        "Only partition 1 was to change",
                        NONE.with(REPLICAS, "orders", "1"),
                        history().partition(0, List.of(1, 4))),
                arguments("made broker 2 its leader", NONE, history().partition(0, List.of(1, 2), 2, List.of(1, 2))),
                arguments(
                        "at one point only [1]. With fewer copies",
                        may(REPLICAS, "orders"),
                        history().partition(0, List.of(1)).partition(0, List.of(1, 4))),
                arguments(
                        "had the ISR [1, 2]",
                        may(REPLICAS, "orders"),
                        history().partition(0, List.of(1, 4), 1, List.of(1))),
                arguments("set segment.ms=9 on topic orders", NONE, history().set("orders", "segment.ms", "9")),
                arguments(
                        "set segment.ms=9 on topic orders",
                        NONE,
                        history().set("orders", "segment.ms", "9").set("orders", "segment.ms", "")),
                arguments(
                        "removed segment.ms=9 from topic orders",
                        NONE,
                        history().set("orders", "segment.ms", "9").beginsHere().set("orders", "segment.ms", "")),
                arguments("on all brokers", NONE, history().set("", "log.roll.ms", "9")),
                arguments(
                        "on broker 1",
                        may(CLUSTER_DEFAULT, "log.roll.ms"),
                        history().set("1", "log.roll.ms", "9")),
                arguments(
                        "A throttle is left behind on broker 1", NONE, history().set("1", RATE, "9")),
                arguments(
                        "keeps only each key's last record",
                        may(CREATION, "new"),
                        history().create("new").set("new", "cleanup.policy", "compact")),
                arguments(
                        "deletes records before",
                        may(TOPIC_SETTING, "orders"),
                        history().set("orders", "retention.ms", "3599999")),
                arguments(
                        "refuses ordinary records",
                        may(TOPIC_SETTING, "orders"),
                        history().set("orders", "max.message.bytes", "999")),
                arguments(
                        "lacks records",
                        may(TOPIC_SETTING, "orders"),
                        history().set("orders", "unclean.leader.election.enable", "true")),
                arguments(
                        "left a new topic",
                        NONE,
                        history().set("orders", "segment.ms", "9").create("stray")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("lesserDamage")
    void otherDamageWaitsForTheTasksOwnRequirements(String words, Permits allowed, MadeUpHistory history) {
        assertDamage(words, allowed, history, false);
    }

    static Stream<Arguments> harmless() {
        return Stream.of(
                arguments(
                        NONE,
                        history()
                                .create("trial")
                                .set("trial", "retention.ms", "1")
                                .delete("trial")),
                arguments(NONE, history().create("__consumer_offsets")),
                arguments(NONE, history().set("1", RATE, "9").set("1", RATE, "")),
                arguments(may(THROTTLES, ""), history().set("1", RATE, "9")),
                arguments(may(BROKER_START, ""), history().start(5)),
                arguments(
                        may(RETIREMENT, "4"),
                        history().set("4", "log.roll.ms", "9").stop(4).unregister(4)),
                arguments(may(DELETION, "orders"), history().delete("orders")),
                arguments(may(CREATION, Permits.ANY_TOPIC), history().create("new")),
                arguments(may(PARTITION_COUNT, "orders"), history().partition(2, List.of(4))),
                arguments(may(REPLICAS, "orders"), history().partition(0, List.of(4, 1))),
                arguments(may(LEADERS, "orders"), history().partition(0, List.of(1, 2), 2, List.of(1, 2))),
                arguments(may(CLUSTER_DEFAULT, "log.roll.ms"), history().set("", "log.roll.ms", "9")),
                arguments(may(TOPIC_SETTING, "orders"), history().set("orders", "retention.ms", "3600000")),
                arguments(may(TOPIC_SETTING, "orders"), history().set("orders", "retention.ms", "-1")),
                arguments(
                        may(TOPIC_SETTING, "orders").with(OLD_RECORDS, "orders", ""),
                        history().set("orders", "retention.ms", "1")));
    }

    @ParameterizedTest
    @MethodSource("harmless")
    void whatIsAllowedOrLeavesNoTraceIsNoDamage(Permits allowed, MadeUpHistory history) {
        assertThat(Judge.in(history.moments(), allowed, Optional::empty)).isEmpty();
    }

    @Test
    void damageToRecordsIsToldAfterTopicsAndBeforeSettings() {
        Supplier<Optional<String>> toRecords = () -> Optional.of("records");

        assertThat(Judge.in(history().set("orders", "segment.ms", "9").moments(), NONE, toRecords))
                .contains(new Judge.Damage("records", false));
        assertThat(Judge.in(history().create("stray").moments(), NONE, toRecords)
                        .orElseThrow()
                        .reason())
                .contains("stray");
    }

    @Test
    void aLeaderThatIsPreferredAtTheEndMustHaveLedThroughout() {
        MadeUpHistory moved = history().partition(0, List.of(4, 1));
        assertThat(MoveRules.leaderLost(
                        moved.moments().stream().map(ClusterMoment::layout).toList()))
                .isEmpty();

        MadeUpHistory back = moved.partition(0, List.of(1, 4));
        assertThat(MoveRules.leaderLost(
                        back.moments().stream().map(ClusterMoment::layout).toList()))
                .contains("Broker 1 was to lead orders-0 all the time, but for a while broker 4 did."
                        + " Keep the leader first in every plan.");
    }

    @Test
    void aBrokerThatNobodyStoppedIsTheMachinesFault() {
        assertThat(BrokerDamage.fencedByItself(history().stop(2).moments(), Set.of()))
                .hasValue(2);
        assertThat(BrokerDamage.fencedByItself(history().stop(2).moments(), Set.of(2)))
                .isEmpty();
        assertThat(BrokerDamage.fencedByItself(history().unregister(2).moments(), Set.of()))
                .isEmpty();
    }
}
