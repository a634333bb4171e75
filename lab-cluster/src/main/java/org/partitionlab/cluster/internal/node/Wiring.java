package org.partitionlab.cluster.internal.node;

import java.util.HashMap;
import java.util.Map;

/** The settings that tie a node to its cluster and its files. */
public final class Wiring {
    public static final int CONTROLLER_ID = 1000;

    private Wiring() {}

    /** For the controller or a broker, with one plaintext listener. The caller may add to it. */
    public static Map<String, String> of(int id, Port own, Port controller, String logDirs) {
        return new HashMap<>(Map.of(
                "node.id",
                Integer.toString(id),
                "process.roles",
                id == CONTROLLER_ID ? "controller" : "broker",
                "listeners",
                (id == CONTROLLER_ID ? "CONTROLLER://" : "PLAINTEXT://") + own.address(),
                "controller.quorum.voters",
                CONTROLLER_ID + "@" + controller.address(),
                "controller.listener.names",
                "CONTROLLER",
                "listener.security.protocol.map",
                "CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT",
                "log.dirs",
                logDirs));
    }
}
