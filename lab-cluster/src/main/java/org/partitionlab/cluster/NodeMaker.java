package org.partitionlab.cluster;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.kafka.common.Uuid;
import org.partitionlab.cluster.internal.bridge.NodeHost;
import org.partitionlab.cluster.internal.net.Door;
import org.partitionlab.cluster.internal.node.Port;
import org.partitionlab.cluster.internal.node.Wiring;

/** Gives each node of a cluster its ports, its folder and its settings. It starts nothing. */
final class NodeMaker {
    private final NodeSettings settings;
    private final DataFolder data;
    private final OptionalInt firstPort;
    private final Wires wires;
    private final NodeHost release;
    private final SortedMap<Integer, Port> voters = new TreeMap<>();

    NodeMaker(NodeSettings settings, DataFolder data, OptionalInt firstPort, Wires wires, NodeHost release) {
        this.release = release;
        this.settings = settings;
        this.data = data;
        this.firstPort = firstPort;
        this.wires = wires;
    }

    /** Call it once, and before any broker is made. */
    List<Node> controllers() {
        int count = settings.topology().controllers();
        SortedMap<Integer, NodePorts> all = new TreeMap<>();
        try {
            for (int id = Wiring.CONTROLLER_ID; id < Wiring.CONTROLLER_ID + count; id++) {
                NodePorts ports = NodePorts.around(NodePorts.any(), false, false, wires.canFail());
                all.put(id, ports);
                voters.put(id, ports.own());
            }
            List<Node> nodes = new ArrayList<>();
            all.forEach((id, ports) -> {
                Path folder = data.folder(id == Wiring.CONTROLLER_ID ? "controller" : "controller-" + id);
                String name = count == 1 ? "the controller" : "controller " + id;
                nodes.add(new Node(
                        id,
                        name,
                        ports,
                        wires,
                        ports.doors(id, true, false),
                        folder,
                        settings.ofController(id, ports, voters, folder),
                        release));
            });
            return nodes;
        } catch (RuntimeException e) {
            all.values().forEach(NodePorts::close);
            throw e;
        }
    }

    Node broker(int id, Map<String, String> extra) {
        Port first = firstPort.isPresent() ? NodePorts.exactly(firstPort.getAsInt() + id - 1) : NodePorts.any();
        NodePorts ports = NodePorts.around(first, settings.listener().exists(), wires.canFail(), wires.canFail());
        try {
            Path folder = data.folder("broker-" + id);
            List<Door> doors = ports.doors(id, false, settings.listener().encrypts());
            return new Node(
                    id,
                    "broker " + id,
                    ports,
                    wires,
                    doors,
                    folder,
                    settings.ofBroker(id, ports, voters, folder, extra),
                    release);
        } catch (RuntimeException e) {
            ports.close();
            throw e;
        }
    }

    /** The cluster's features, and what makes the first controllers the voters of a dynamic quorum. */
    List<String> firstFormat() {
        String initial = voters.entrySet().stream()
                .map(voter -> voter.getKey() + "@" + voter.getValue().address() + ":" + Uuid.randomUuid())
                .collect(Collectors.joining(","));
        List<String> options = new ArrayList<>();
        settings.features().forEach((feature, level) -> options.add("--feature=" + feature + "=" + level));
        if (settings.topology().dynamicQuorum()) {
            options.add("--initial-controllers=" + initial);
        }
        return options;
    }

    /** For a controller that has been formatted already, or joins later. */
    List<String> laterFormat() {
        return settings.topology().dynamicQuorum() ? List.of("--no-initial-controllers") : List.of();
    }
}
