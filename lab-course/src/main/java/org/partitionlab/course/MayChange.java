package org.partitionlab.course;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a task lets its answer change. All else must stay as it was: brokers, topics, replicas, leaders, records,
 * settings, and the offsets of the groups that the task committed for. Start from {@link #NOTHING}:
 *
 * <pre>{@code check.attempt(NOTHING.butPartitionCount("orders"), Answers::growOrders, "orders");}</pre>
 *
 * <p>A topic or a partition that is new is the answer's own, and only the task judges it.
 */
public final class MayChange {
    /** For an answer that only looks. */
    public static final MayChange NOTHING = new MayChange(Set.of());

    /** As a topic's name: every topic. */
    public static final String ANY_TOPIC = "*";

    enum Aspect {
        CREATION,
        DELETION,
        PARTITION_COUNT,
        REPLICAS,
        LEADERS,
        NEW_RECORDS,
        OLD_RECORDS,
        TOPIC_SETTING,
        CLUSTER_DEFAULT,
        THROTTLES,
        GROUP,
        BROKER_START,
        RETIREMENT
    }

    /** An empty detail stands for all partitions, or all keys. */
    private record Permit(Aspect aspect, String subject, String detail) {}

    private final Set<Permit> permits;

    private MayChange(Set<Permit> permits) {
        this.permits = permits;
    }

    /** It may create this topic, and leave it there. */
    public MayChange butNewTopic(String topic) {
        return with(Aspect.CREATION, topic, "");
    }

    /** It may delete this topic. */
    public MayChange butDeletion(String topic) {
        return with(Aspect.DELETION, topic, "");
    }

    /** It may add partitions to this topic. */
    public MayChange butPartitionCount(String topic) {
        return with(Aspect.PARTITION_COUNT, topic, "");
    }

    /** It may reassign this topic and change its leaders. No partition may ever have fewer replicas than at first. */
    public MayChange butReplicas(String topic) {
        return with(Aspect.REPLICAS, topic, "");
    }

    /** As {@link #butReplicas(String)}, for one partition. */
    public MayChange butReplicas(String topic, int partition) {
        return with(Aspect.REPLICAS, topic, Integer.toString(partition));
    }

    /** It may change this topic's leaders. */
    public MayChange butLeaders(String topic) {
        return with(Aspect.LEADERS, topic, "");
    }

    /** Records may be added to this topic. */
    public MayChange butNewRecords(String topic) {
        return with(Aspect.NEW_RECORDS, topic, "");
    }

    /** It may delete this topic's oldest records. */
    public MayChange butOldRecords(String topic) {
        return with(Aspect.OLD_RECORDS, topic, "");
    }

    /** It may change these settings of this topic. */
    public MayChange butSettings(String topic, String... keys) {
        MayChange all = this;
        for (String key : keys) {
            all = all.with(Aspect.TOPIC_SETTING, topic, key);
        }
        return all;
    }

    /** It may change this setting's default for all brokers. */
    public MayChange butClusterDefault(String key) {
        return with(Aspect.CLUSTER_DEFAULT, key, "");
    }

    /** It may leave throttles other than it found them. One that it sets and removes again is always allowed. */
    public MayChange butThrottles() {
        return with(Aspect.THROTTLES, "", "");
    }

    /** This group's offsets may move. */
    public MayChange butOffsets(String group) {
        return with(Aspect.GROUP, group, "");
    }

    /** It may start brokers, new or stopped. */
    public MayChange butBrokerStarts() {
        return with(Aspect.BROKER_START, "", "");
    }

    /** It may change this broker's settings, stop it once it holds nothing, and unregister it once it has stopped. */
    public MayChange butRetirement(int broker) {
        return with(Aspect.RETIREMENT, Integer.toString(broker), "");
    }

    boolean allows(Aspect aspect) {
        return permits.stream().anyMatch(permit -> permit.aspect() == aspect);
    }

    boolean allows(Aspect aspect, Object subject) {
        return allows(aspect, subject, "");
    }

    boolean allows(Aspect aspect, Object subject, Object detail) {
        return permits.stream()
                .anyMatch(permit -> permit.aspect() == aspect
                        && (permit.subject().equals(ANY_TOPIC)
                                || permit.subject().equals(subject.toString()))
                        && (permit.detail().isEmpty() || permit.detail().equals(detail.toString())));
    }

    /** The single partitions of a topic that may move, in order. */
    List<String> movablePartitions(String topic) {
        return permits.stream()
                .filter(permit ->
                        permit.aspect() == Aspect.REPLICAS && permit.subject().equals(topic))
                .map(Permit::detail)
                .sorted()
                .toList();
    }

    private MayChange with(Aspect aspect, String subject, String detail) {
        Set<Permit> more = new HashSet<>(permits);
        more.add(new Permit(aspect, subject, detail));
        return new MayChange(Set.copyOf(more));
    }
}
