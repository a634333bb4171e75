package org.partitionlab.cluster.internal.net;

import java.net.InetSocketAddress;

/**
 * One listener of a node, as the relay offers it.
 *
 * @param front what the node advertises, and the relay listens on
 * @param back what the node itself listens on
 */
public record Door(int node, Kind kind, InetSocketAddress front, InetSocketAddress back) {

    public enum Kind {
        /** Only other nodes call here. */
        NODES,
        /** A controller's listener, which tools may call too. */
        NODES_AND_CLIENTS,
        CLIENTS,
        /** For clients, with TLS, so that nothing can be read. */
        ENCRYPTED
    }
}
