package org.partitionlab.planner.internal.live;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.PartitionReassignment;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.layout.Layout;
import org.partitionlab.planner.internal.model.Move;

/** Follows one batch of a topic's moves until each is done, was taken away, or makes no headway for too long. */
final class MoveWatcher {

    /** Reading the disks is costly on a large cluster, and a small batch is over by then. */
    private static final Duration UNMEASURED = Duration.ofMillis(500);

    private final long begun = System.nanoTime();
    private final Connection cluster;
    private final String topic;
    private final Duration patience;
    private final Listener listener;
    private final Map<Move, Headway> open = new LinkedHashMap<>();

    /** Hears after each look which moves are open, and how many bytes they lack. */
    interface Listener {
        void looked(Set<Move> open, long bytesLeft);
    }

    private static final class Headway {
        final CatchingUp replicas = new CatchingUp();
        long left;
        long lastHeadway = System.nanoTime();
        long lastListed = System.nanoTime();
        boolean listed = true;
    }

    /** {@code bytes} says how much each move has to copy at most. */
    MoveWatcher(
            Connection cluster, List<Move> moves, ToLongFunction<Move> bytes, Duration patience, Listener listener) {
        this.cluster = cluster;
        this.patience = patience;
        this.listener = listener;
        topic = moves.get(0).topic();
        moves.forEach(move -> open.computeIfAbsent(move, unused -> new Headway()).left = bytes.applyAsLong(move));
    }

    /** The moves that have stalled. It waits for all others. */
    List<Move> await() {
        return Settling.GENTLY.until(
                this::look,
                moves -> open.values().stream()
                        .allMatch(move -> move.listed && System.nanoTime() - move.lastHeadway > patience.toNanos()));
    }

    private List<Move> look() {
        Map<TopicPartition, PartitionReassignment> running = cluster.reassignments();
        open.forEach((move, headway) -> {
            PartitionReassignment listed = running.get(move.topicPartition());
            headway.listed = listed != null && targetOf(listed).equals(move.replicas());
            headway.lastListed = headway.listed ? System.nanoTime() : headway.lastListed;
        });
        int before = open.size();
        if (open.values().stream().anyMatch(move -> !move.listed)) {
            dropEnded();
        }
        measure(running, open.size() < before);
        listener.looked(
                open.keySet(),
                open.values().stream().mapToLong(move -> move.left).sum());
        return List.copyOf(open.keySet());
    }

    static List<Integer> targetOf(PartitionReassignment move) {
        return move.replicas().stream()
                .filter(broker -> !move.removingReplicas().contains(broker))
                .toList();
    }

    /** A move that the controller no longer lists is done once it shows. If it never does, somebody has changed it. */
    private void dropEnded() {
        var reply = cluster.askEach(
                Request.DESCRIBE_TOPICS,
                admin -> admin.describeTopics(List.of(topic)).topicNameValues());
        Layout shown = Layout.from(List.of(), reply.values().values(), Map.of());
        long grace = Math.min(Settling.CATCH_UP.toNanos(), patience.toNanos());
        open.entrySet()
                .removeIf(move -> !move.getValue().listed
                        && (System.nanoTime() - move.getValue().lastListed > grace
                                || shown.find(topic, move.getKey().partition())
                                        .map(now -> now.replicas()
                                                .equals(move.getKey().replicas()))
                                        .orElse(true)));
    }

    private void measure(Map<TopicPartition, PartitionReassignment> running, boolean someEnded) {
        Map<Move, PartitionReassignment> copying = new HashMap<>();
        open.forEach((move, headway) -> {
            if (headway.listed) {
                copying.put(move, requireNonNull(running.get(move.topicPartition())));
            }
        });
        if (copying.isEmpty() || System.nanoTime() - begun < UNMEASURED.toNanos()) {
            return;
        }
        Set<Integer> involved = copying.values().stream()
                .flatMap(move -> move.replicas().stream())
                .collect(Collectors.toSet());
        LogDirs disks = LogDirs.read(
                cluster,
                cluster.runningBrokers().stream()
                        .map(Node::id)
                        .filter(involved::contains)
                        .toList());
        copying.forEach((move, listed) -> {
            Headway headway = requireNonNull(open.get(move));
            if (listed.replicas().stream().anyMatch(disks.errors()::containsKey)) {
                // Without sizes, only a partition that completes counts as headway.
                headway.lastHeadway = someEnded ? System.nanoTime() : headway.lastHeadway;
                return;
            }
            ToLongFunction<Integer> size = broker -> disks.size(broker, move.topicPartition());
            long whole = listed.replicas().stream().mapToLong(size).max().orElse(0);
            headway.left = listed.addingReplicas().stream()
                    .mapToLong(broker -> whole - size.applyAsLong(broker))
                    .sum();
            if (headway.replicas.isHeadway(move.replicas().stream()
                    .collect(Collectors.toMap(broker -> broker, broker -> whole - size.applyAsLong(broker))))) {
                headway.lastHeadway = System.nanoTime();
            }
        });
    }
}
