package org.partitionlab.cluster.internal.node;

import java.util.HashMap;
import java.util.Map;

/** The settings that tie a node to its cluster and its files. */
public final class Wiring {
    private Wiring() {}

    /** The caller adds the listeners. */
    public static Map<String, String> of(int id, String role, String voters, String logDirs) {
        return new HashMap<>(Map.of(
                "node.id",
                Integer.toString(id),
                "process.roles",
                role,
                "controller.quorum.voters",
                voters,
                "controller.listener.names",
                "CONTROLLER",
                "listener.security.protocol.map",
                "CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT",
                "log.dirs",
                logDirs));
    }
}
