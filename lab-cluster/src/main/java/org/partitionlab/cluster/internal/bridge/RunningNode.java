package org.partitionlab.cluster.internal.bridge;

/** What the lab asks of a node that serves requests, and that no request of Kafka's would tell. */
public interface RunningNode {

    /** On a broker: delays its requests to change an ISR. It fails while one of them is in flight. */
    boolean tryHoldIsrChanges();

    void releaseIsrChanges();

    /** On a broker: whether a broker with this id is registered. */
    boolean knowsBroker(int id);

    /** On a broker: the offset of the last metadata record that it has acted on. */
    long appliedOffset();

    /** On a controller: the offset of the last committed metadata record. */
    long committedOffset();

    RaftView raftView();

    /**
     * What a controller believes of the quorum. A new leader counts once it has committed a record of its own. One that
     * knows of no leader may be a voter, and does not say so.
     */
    record RaftView(boolean leads, long epoch, boolean votes) {}
}
