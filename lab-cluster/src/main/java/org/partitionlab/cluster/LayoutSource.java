package org.partitionlab.cluster;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeLogDirsOptions;
import org.apache.kafka.clients.admin.LogDirDescription;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Disk;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Surroundings;
import org.partitionlab.support.internal.KafkaReply;
import org.partitionlab.support.internal.Reply;

/** Reads a cluster's layout from wherever it is sure to be the active controller's. */
final class LayoutSource {
    private static final int DISKS_ANSWER_MS = 5000;

    private LayoutSource() {}

    static Layout read(Nodes nodes, Supplier<Admin> admin, History history) {
        Layout seen;
        // A broker may be behind during a fault or an election, and without one there is nobody else to ask.
        boolean calm = nodes.wires().faults().present().isEmpty()
                && nodes.quorum().members().size() == 1
                && nodes.quorum().hasMajority();
        if (calm && !nodes.running().isEmpty()) {
            seen = Layout.read(admin.get());
            if (hasSurroundings(nodes, seen)) {
                seen = seen.with(History.lastOf(history.all()).surroundings());
            }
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
        Surroundings around = seen.surroundings();
        return new Layout(brokers, seen.partitions(), around.withDisks(measured(around.disks(), nodes, admin)));
    }

    /** With no fault on, only disks remain, and a broker that has not yet recovered from one. */
    private static boolean hasSurroundings(Nodes nodes, Layout seen) {
        boolean hadFaults = nodes.wires().circumstances().hadFaults();
        return nodes.brokers().stream()
                .anyMatch(broker -> !broker.severalDisks().isEmpty()
                        || (hadFaults
                                && seen.isLive(broker.id()) != broker.running().isPresent()));
    }

    /** A broker that does not answer keeps its disks as the controller has them. */
    private static List<Disk> measured(List<Disk> known, Nodes nodes, Supplier<Admin> admin) {
        List<Integer> owners = known.stream().map(Disk::broker).distinct().toList();
        List<Integer> asked = owners.isEmpty()
                ? owners
                : nodes.reach().hearing().stream()
                        .filter(nodes.reach()::takesClients)
                        .map(Node::id)
                        .filter(owners::contains)
                        .toList();
        if (asked.isEmpty()) {
            return known;
        }
        var replies = admin.get()
                .describeLogDirs(asked, new DescribeLogDirsOptions().timeoutMs(DISKS_ANSWER_MS))
                .descriptions();
        List<Disk> disks = new ArrayList<>();
        for (int broker : owners) {
            var reply = replies.get(broker);
            disks.addAll(
                    reply != null && KafkaReply.of(reply) instanceof Reply.Value<Map<String, LogDirDescription>> told
                            ? Disk.from(broker, requireNonNull(told.value()))
                            : known.stream()
                                    .filter(disk -> disk.broker() == broker)
                                    .toList());
        }
        return disks;
    }
}
