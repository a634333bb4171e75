package org.partitionlab.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;

/** Reads a cluster's layout from wherever it is sure to be the active controller's. */
final class LayoutSource {
    private LayoutSource() {}

    static Layout read(Nodes nodes, Supplier<Admin> admin, History history) {
        Layout seen;
        // A broker may be behind during a fault or an election, and without one there is nobody else to ask.
        boolean calm = nodes.wires().faults().present().isEmpty()
                && nodes.quorum().members().size() == 1
                && nodes.quorum().hasMajority();
        if (calm && !nodes.running().isEmpty()) {
            seen = Layout.read(admin.get());
        } else {
            nodes.awaitMetadata();
            seen = History.lastOf(history.all());
        }
        List<Broker> brokers = new ArrayList<>();
        seen.brokers().stream()
                .filter(broker -> broker.live() && !nodes.running().isEmpty())
                .forEach(brokers::add);
        nodes.brokers()
                .forEach(node ->
                        brokers.add(new Broker(node.id(), node.settings().get("broker.rack"), false)));
        return new Layout(brokers, seen.partitions());
    }
}
