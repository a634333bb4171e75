package org.partitionlab.cluster.internal.node;

import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Collectors;

/** The settings that tie a node to its cluster and its files. */
public final class Wiring {
    /** That of the first controller. Any others follow it. */
    public static final int CONTROLLER_ID = 1000;

    public static final String CONTROLLER_LISTENER = "CONTROLLER";
    public static final String VOTERS = "controller.quorum.voters";

    private Wiring() {}

    /** For a node with one plaintext listener, which is a controller if it is a voter. The caller may add to it. */
    public static Map<String, String> of(int id, Port own, SortedMap<Integer, Port> voters, String logDirs) {
        boolean controller = voters.containsKey(id);
        return new HashMap<>(Map.of(
                "node.id",
                Integer.toString(id),
                "process.roles",
                controller ? "controller" : "broker",
                "listeners",
                (controller ? "CONTROLLER://" : "PLAINTEXT://") + own.address(),
                VOTERS,
                voters.entrySet().stream()
                        .map(voter -> voter.getKey() + "@" + voter.getValue().address())
                        .collect(Collectors.joining(",")),
                "controller.listener.names",
                CONTROLLER_LISTENER,
                "listener.security.protocol.map",
                "CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT",
                "log.dirs",
                logDirs));
    }
}
