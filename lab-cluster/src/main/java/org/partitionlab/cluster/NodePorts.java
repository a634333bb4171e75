package org.partitionlab.cluster;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.partitionlab.cluster.internal.net.Door;
import org.partitionlab.cluster.internal.node.Port;

/**
 * Where a node is called, and where it listens. Those are the same, unless the cluster's network can fail.
 *
 * @param clients the one for users' clients, which is {@code own} unless the cluster has a {@link ClientListener}
 * @param own the plaintext one, for the lab
 * @param nodes the one for the other nodes, which is {@code own} unless they must be told from clients
 * @param behind for each port at which the relay answers, the one that the node listens on
 */
record NodePorts(Port clients, Port own, Port nodes, Map<Port, Port> behind) implements AutoCloseable {

    private static final int HIGHEST = 65_535;

    /** A controller has neither a listener for clients nor one for nodes, beside its own. */
    static NodePorts around(Port first, boolean forClients, boolean forNodes, boolean relayed) {
        List<Port> claimed = new ArrayList<>(List.of(first));
        Supplier<Port> another = () -> {
            claimed.add(any());
            return claimed.get(claimed.size() - 1);
        };
        try {
            Port own = forClients ? another.get() : first;
            NodePorts ports = new NodePorts(first, own, forNodes ? another.get() : own, new HashMap<>());
            if (relayed) {
                List.copyOf(claimed).forEach(port -> ports.behind.put(port, another.get()));
            }
            return ports;
        } catch (RuntimeException e) {
            claimed.forEach(Port::close);
            throw e;
        }
    }

    static Port any() {
        return Port.any().orElseThrow(() -> new LabClusterException("No port is free on " + Port.HOST + "."));
    }

    static Port exactly(int number) {
        if (number < 1 || number > HIGHEST) {
            throw new LabClusterException(number + " is no port: ports go from 1 to " + HIGHEST + ".");
        }
        return Port.claim(number)
                .orElseThrow(() -> new LabClusterException("Port " + number + " on " + Port.HOST
                        + " is in use, or is not yours to open. Stop what uses it, or choose other ports."));
    }

    Port listening(Port called) {
        return behind.getOrDefault(called, called);
    }

    /** None unless the ports are relayed. */
    List<Door> doors(int node, boolean controller, boolean tls) {
        Map<Port, Door.Kind> kinds = new HashMap<>();
        kinds.put(nodes, Door.Kind.NODES);
        kinds.put(clients, tls ? Door.Kind.ENCRYPTED : Door.Kind.CLIENTS);
        kinds.put(own, controller ? Door.Kind.NODES_AND_CLIENTS : Door.Kind.CLIENTS);
        return behind.entrySet().stream()
                .map(pair -> new Door(
                        node,
                        requireNonNull(kinds.get(pair.getKey())),
                        pair.getKey().socketAddress(),
                        pair.getValue().socketAddress()))
                .toList();
    }

    @Override
    public void close() {
        Stream.concat(Stream.of(clients, own, nodes), behind.values().stream()).forEach(Port::close);
    }
}
