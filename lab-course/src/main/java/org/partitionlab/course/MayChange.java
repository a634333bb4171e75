package org.partitionlab.course;

import java.util.function.UnaryOperator;
import org.partitionlab.course.internal.judge.Permits;
import org.partitionlab.course.internal.judge.Permits.Aspect;

/**
 * What a task lets its answer change. Every other change is harm, also one that is undone: to brokers, topics,
 * replicas, leaders, disks, records, offsets, settings, quotas, ACLs and running applications. Start from {@link
 * #NOTHING}:
 *
 * <pre>{@code check.attempt(NOTHING.butPartitionCount("orders"), Answers::growOrders, "orders");}</pre>
 *
 * <p>An answer needs no permit to look, to use a group of its own or a topic that it deletes again, to set a throttle
 * that it removes again, or to set a value that applies already.
 */
public final class MayChange {
    /** For an answer that only looks. */
    public static final MayChange NOTHING = new MayChange(Permits.NONE, 0);

    /** As a topic's name: every topic. */
    public static final String ANY_TOPIC = Permits.ANY;

    static final MayChange ANYTHING = NOTHING.with(may -> may.with(Aspect.ANYTHING))
            .because("The task gives no MayChange, so nothing is judged.");

    final Permits permits;

    /** Where the permits of the last call begin. */
    private final int latest;

    private MayChange(Permits permits, int latest) {
        this.permits = permits;
        this.latest = latest;
    }

    /**
     * Gives the reason for the call before it, where that allows more than the task asks. {@code ./lab check} shows it.
     */
    public MayChange because(String reason) {
        return new MayChange(permits.because(latest, reason), latest);
    }

    /**
     * It may create this topic, and leave it there. The topic may have any setting but one that keeps records less well
     * than the default, or refuses more of them. For such a setting, add {@link #butSettings}.
     */
    public MayChange butNewTopic(String topic) {
        return with(may -> may.with(Aspect.CREATION, topic));
    }

    /** It may delete this topic. */
    public MayChange butDeletion(String topic) {
        return with(may -> may.with(Aspect.DELETION, topic));
    }

    /** It may add partitions to this topic. */
    public MayChange butPartitionCount(String topic) {
        return with(may -> may.with(Aspect.PARTITION_COUNT, topic));
    }

    /**
     * It may reassign this topic and change its leaders. No partition may ever have fewer replicas in sync than at
     * first, each copy must stay where it was made, and no step may be undone.
     */
    public MayChange butReplicas(String topic) {
        return with(may -> may.with(Aspect.REPLICAS, topic));
    }

    /** As {@link #butReplicas(String)}, for one partition. */
    public MayChange butReplicas(String topic, int partition) {
        return with(may -> may.with(Aspect.REPLICAS, topic, partition));
    }

    /** As {@link #butReplicas(String)}, for each partition that has a replica on this broker at first. */
    public MayChange butReplicasOn(int broker) {
        return with(may -> may.with(Aspect.REPLICAS_ON_BROKER, broker));
    }

    /**
     * This topic is meant to have this factor. A partition that may move can go down to it, and must not go above it.
     */
    public MayChange withFactor(String topic, int factor) {
        return with(may -> may.with(Aspect.FACTOR, topic, factor));
    }

    /** What may move may also go to a broker, a disk or an order where it does not stay. */
    public MayChange butDetours() {
        return with(may -> may.with(Aspect.DETOURS));
    }

    /** It may move replicas between the disks of this broker. */
    public MayChange butDisks(int broker) {
        return with(may -> may.with(Aspect.DISKS, broker));
    }

    /** It may cordon this log directory of this broker, and leave it so. */
    public MayChange butCordon(int broker, String directory) {
        return with(may -> may.with(Aspect.CORDON, broker, directory));
    }

    /** It may change this topic's leaders, to replicas that are in sync. */
    public MayChange butLeaders(String topic) {
        return with(may -> may.with(Aspect.LEADERS, topic));
    }

    /** It may give this topic a leader that is not in sync, and have the setting for that on meanwhile. */
    public MayChange butUncleanElection(String topic) {
        return with(may -> may.with(Aspect.UNCLEAN_ELECTION, topic)
                .with(Aspect.PASSING_SETTING, topic, "unclean.leader.election.enable"));
    }

    /** Records may be added to this topic. For the task's own records, see {@link Check#keepsWriting}. */
    public MayChange butNewRecords(String topic) {
        return with(may -> may.with(Aspect.NEW_RECORDS, topic));
    }

    /** It may delete this topic's oldest records. */
    public MayChange butOldRecords(String topic) {
        return with(may -> may.with(Aspect.OLD_RECORDS, topic));
    }

    /**
     * It may change these settings of this topic. A retention under an hour or 1 MB also needs {@link #butOldRecords}.
     */
    public MayChange butSettings(String topic, String... keys) {
        return withEach(Aspect.TOPIC_SETTING, topic, keys);
    }

    /** It may change these settings of this topic, but never so that it keeps records less well than at first. */
    public MayChange butStrongerSettings(String topic, String... keys) {
        return withEach(Aspect.STRONGER_SETTING, topic, keys);
    }

    /** It may change this setting's default for all brokers. */
    public MayChange butClusterDefault(String key) {
        return with(may -> may.with(Aspect.CLUSTER_DEFAULT, key));
    }

    /** It may give brokers more threads for a while, as with {@code num.replica.fetchers}. */
    public MayChange butMoreThreadsForAWhile() {
        return with(may -> may.with(Aspect.MORE_THREADS));
    }

    /** It may leave throttles other than it found them. One that it sets and removes again is always allowed. */
    public MayChange butThrottles() {
        return with(may -> may.with(Aspect.THROTTLES));
    }

    /** It may change the throttles that it found. In the end, each is gone, or is as it was. */
    public MayChange butLiftingThrottles() {
        return with(may -> may.with(Aspect.LIFTING_THROTTLES));
    }

    /** It may move this group's offsets. For the task's own commits, see {@link Check#commitHandled}. */
    public MayChange butOffsets(String group) {
        return with(may -> may.with(Aspect.GROUP, group));
    }

    /** As {@link #butOffsets(String)}, for one partition. */
    public MayChange butOffsets(String group, String topic, int partition) {
        return with(may -> may.with(Aspect.GROUP, group, topic + "-" + partition));
    }

    /**
     * It may start brokers, new or stopped. A new one may differ from the others in its id, rack and folders, in a
     * higher number, and in a default for topics that is no worse. For anything else, add {@link #butNewBrokerSetting}.
     */
    public MayChange butBrokerStarts() {
        return with(may -> may.with(Aspect.BROKER_START));
    }

    /** A broker that it adds may have any value of this setting. */
    public MayChange butNewBrokerSetting(String key) {
        return with(may -> may.with(Aspect.NEW_BROKER_SETTING, key));
    }

    /** As {@link #butBrokerStarts}, for one broker. */
    public MayChange butStartOf(int broker) {
        return with(may -> may.with(Aspect.BROKER_START, broker));
    }

    /**
     * It may stop a broker or a controller cleanly and start it again, if no partition goes offline for it, and the
     * quorum keeps its majority.
     */
    public MayChange butRestarts() {
        return with(may -> may.with(Aspect.RESTARTS));
    }

    /** It may cordon this broker, stop it once it holds nothing, and unregister it once it has stopped. */
    public MayChange butRetirement(int broker) {
        return with(may -> may.with(Aspect.RETIREMENT, broker));
    }

    /** It may stop this controller, format it, and remove it from the voters. */
    public MayChange butReplacementOf(int controller) {
        return with(may -> may.with(Aspect.CONTROLLER_REPLACEMENT, controller));
    }

    /** It may have the link between these two nodes repaired, with {@code net heal}. */
    public MayChange butLink(int one, int other) {
        return with(may -> may.with(Aspect.LINK, Math.min(one, other), Math.max(one, other)));
    }

    /** It may stop the task's applications, if it starts them again. */
    public MayChange butPausingApplications() {
        return with(may -> may.with(Aspect.PAUSE));
    }

    private MayChange withEach(Aspect aspect, String topic, String... keys) {
        Permits all = permits;
        for (String key : keys) {
            all = all.with(aspect, topic, key);
        }
        return new MayChange(all, permits.permits().size());
    }

    private MayChange with(UnaryOperator<Permits> more) {
        return new MayChange(more.apply(permits), permits.permits().size());
    }
}
