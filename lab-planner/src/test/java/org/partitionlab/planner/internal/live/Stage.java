package org.partitionlab.planner.internal.live;

import java.util.List;
import java.util.SortedSet;
import org.partitionlab.layout.Layout;

/** A cluster of brokers 1 to 4, and what can happen to it besides the planner's own requests. */
interface Stage {

    /**
     * The cluster as its controller has it, so with the settings of a broker that is down.
     *
     * @param throttles each as {@code "2 follower.replication.throttled.rate=1000"}, with its owner's name in front
     */
    record Moment(Layout layout, SortedSet<String> throttles) {}

    Cluster cluster();

    Time time();

    /** Each partition is given as its replicas. */
    void create(String topic, List<List<Integer>> partitions);

    /** Writes so many records of about 1 kB. */
    void fill(String topic, int partition, int records);

    /** Adds a partition. */
    void grow(String topic);

    void delete(String topic);

    void stop(int broker);

    /** Returns once its replicas are in sync. */
    void start(int broker);

    /** While held, no replica joins an ISR, so each move that adds one stays in flight. */
    void hold(boolean held);

    /** Returns once every broker shows what the controller has. */
    void settle();

    void awaitMoves();

    Moment now();

    /** Every moment since the stage was set. */
    List<Moment> history();
}
