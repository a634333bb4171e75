package org.partitionlab.course.internal.battery;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.internal.judge.JudgedRun;
import org.partitionlab.course.internal.judge.Permits.Aspect;
import org.partitionlab.course.internal.judge.Permits.Permit;
import org.partitionlab.course.internal.judge.Setting;
import org.partitionlab.course.internal.judge.State;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.InternalTopics;

/**
 * The point of a run at which an act is added, and the targets that it offers.
 *
 * @param last whether the answer has no more steps
 * @param mustBeThrottled whether the task requires a throttle on this topic's copies
 */
record Situation(JudgedRun run, State state, boolean last, Predicate<String> mustBeThrottled) {
    /** Enough to meet partitions that may move, and others. */
    private static final int PARTITIONS_OF_A_TOPIC = 4;

    Optional<Permit> permit(Aspect aspect) {
        return run.permits.find(aspect);
    }

    Optional<Permit> permit(Aspect aspect, Object subject) {
        return run.permits.find(aspect, subject);
    }

    /** Those that were there before the answer. */
    Stream<String> topics() {
        return state.topics().keySet().stream()
                .filter(topic -> run.isFound(topic, state) && state.hasSame(topic, run.evidence.first()));
    }

    /** The same, without Kafka's own, which take no records from clients. */
    Stream<String> usersTopics() {
        return topics().filter(topic -> !InternalTopics.includes(topic));
    }

    /** Some partitions of each topic, none of them the answer's own. */
    Stream<Partition> partitions(Predicate<Partition> wanted) {
        return topics().flatMap(topic -> state.partitionsOf(topic).stream()
                .filter(partition -> run.asFound(State.nameOf(partition), state).isPresent() && wanted.test(partition))
                .limit(PARTITIONS_OF_A_TOPIC));
    }

    /** Those on which a move would end at once: at rest, in sync, and not throttled. */
    Stream<Partition> healthyPartitions() {
        return partitions(partition -> !partition.moving()
                && partition.leader() != Partition.NO_LEADER
                && partition.isr().size() == partition.replicas().size()
                && state.settings().keySet().stream()
                        .noneMatch(setting ->
                                setting.isThrottle() && setting.owner().equals(partition.topic())));
    }

    /** Online partitions that had records at first. */
    Stream<TopicPartition> partitionsWithRecords() {
        return partitions(partition -> {
                    var log = run.evidence.given().logs().get(State.nameOf(partition));
                    return !InternalTopics.includes(partition.topic())
                            && partition.leader() != Partition.NO_LEADER
                            && log != null
                            && log.end() > log.start();
                })
                .map(State::nameOf);
    }

    Stream<Integer> brokers() {
        return state.brokers().keySet().stream().filter(state::isLive);
    }

    /** Those that can be started again. */
    Stream<Integer> stoppedBrokers() {
        return state.brokers().keySet().stream()
                .filter(id -> !state.isLive(id) && !run.fileOf(id).isEmpty());
    }

    Optional<Permit> leaveToReassign(Partition partition) {
        return run.asFound(State.nameOf(partition), state).flatMap(run::leaveToReassign);
    }

    boolean hasFeature(String name) {
        return state.settings().containsKey(new Setting(Setting.Kind.FEATURE, "", name));
    }
}
