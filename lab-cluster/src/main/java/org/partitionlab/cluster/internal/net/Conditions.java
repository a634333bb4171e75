package org.partitionlab.cluster.internal.net;

/** What the network does at present. The relay's one thread asks, and must not be kept waiting. */
public interface Conditions {
    /** In place of a node's id: any client. */
    int CLIENT = -1;

    /** In place of a node's id: one of the lab's own clients. */
    int LAB = -2;

    /** In place of a delay. */
    long CUT = -1;

    /** How long bytes take from one to the other, in nanoseconds, or {@link #CUT}. */
    long delay(int from, int to);

    /** Asked once for each reply to a client other than the lab's own, with the API key of its request. */
    boolean losesReply(int broker, int apiKey);

    /** Told of each Produce request that a client other than the lab's own sends. */
    default void produces(int broker, int acks) {}

    /** Whether the lab's own client is refused by the node, so that it turns to another at once. */
    boolean turnsLabAway(int node);

    /** Told of something that makes the faults untrue. */
    void failed(String what);
}
