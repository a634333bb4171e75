package org.partitionlab.course;

import org.partitionlab.course.internal.judge.Permits;
import org.partitionlab.course.internal.judge.Permits.Aspect;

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
    public static final MayChange NOTHING = new MayChange(Permits.NONE);

    /** As a topic's name: every topic. */
    public static final String ANY_TOPIC = Permits.ANY_TOPIC;

    final Permits permits;

    private MayChange(Permits permits) {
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

    private MayChange with(Aspect aspect, String subject, String detail) {
        return new MayChange(permits.with(aspect, subject, detail));
    }
}
