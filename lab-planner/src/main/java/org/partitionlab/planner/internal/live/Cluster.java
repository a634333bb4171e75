package org.partitionlab.planner.internal.live;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Move;

/**
 * All that the planner asks of a cluster, and does to it. Each method is one request, and throws a {@code LabException}
 * if that fails as a whole. Moves are listed by the controller; all else is read from a broker, which may be a moment
 * behind. A partition is keyed by its name, such as {@code orders-2}.
 */
public interface Cluster {

    /** The replies to a request that Kafka answers for each topic, partition or broker by itself. */
    record Replies<K, T>(Map<K, T> values, Map<K, Failure> errors) {}

    /** Its partitions show no move in flight, other than by their longer lists. */
    record Topic(String id, List<Partition> partitions) {}

    String id();

    /** For a person who is about to change it. */
    String name();

    List<Broker> runningBrokers();

    /** Internal ones too, but not those that the login may not describe. */
    Set<String> topics();

    Replies<String, Topic> describe(Set<String> topics);

    /** The partitions that are being reassigned. They show no leader and no ISR. */
    Map<String, Partition> moving();

    Replies<Integer, List<Disk>> logDirs(List<Integer> brokers);

    /** The throttles that were set on these very owners, and the other settings in force that a plan must respect. */
    Replies<Owner, Map<String, String>> settings(List<Owner> owners);

    /** Writes only the keys that differ. */
    Map<Owner, Failure> change(List<Owner.Change> changes);

    /** The failures that {@link #change} would have. It changes nothing. */
    Map<Owner, Failure> tryChange(List<Owner.Change> changes);

    /**
     * Asks for each replica to be on its disk. That ends any copy to another disk. A broker that does not have the
     * replica yet remembers the disk for it, which is no failure.
     */
    Map<DiskWish, Failure> place(List<DiskWish> wishes);

    Map<String, Failure> reassign(List<Move> moves);

    Map<String, Failure> cancel(List<Move> moves);

    /** Runs preferred elections. One that is not needed is no failure. */
    Map<String, Failure> elect(List<Move> moves);
}
