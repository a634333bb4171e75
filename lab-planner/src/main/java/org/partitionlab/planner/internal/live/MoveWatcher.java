package org.partitionlab.planner.internal.live;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.PartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.TopicPartitionInfo;
import org.awaitility.Awaitility;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.support.internal.LabException;

/** Follows one topic's moves until they are done, or make no headway for too long. */
final class MoveWatcher {
    private static final Duration SLOWEST_POLL = Duration.ofSeconds(1);

    private final Connection cluster;
    private final List<Move> moves;
    private final Duration patience;
    private final Consumer<MoveProgress> listener;
    private long bytes;
    private long leastLeft = Long.MAX_VALUE;
    private int fewestMoving = Integer.MAX_VALUE;
    private long lastHeadway = System.nanoTime();

    MoveWatcher(Connection cluster, List<Move> moves, long bytes, Duration patience, Consumer<MoveProgress> listener) {
        this.cluster = cluster;
        this.moves = moves;
        this.bytes = bytes;
        this.patience = patience;
        this.listener = listener;
    }

    /** The last progress. If any partition is still moving in it, the moves have stalled. */
    MoveProgress await() {
        return Awaitility.await()
                .dontCatchUncaughtExceptions()
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval((count, last) -> Collections.min(List.of(Duration.ofMillis(50L * count), SLOWEST_POLL)))
                .forever()
                .until(
                        this::look,
                        progress ->
                                progress.moving().isEmpty() || System.nanoTime() - lastHeadway > patience.toNanos());
    }

    private MoveProgress look() {
        String topic = moves.get(0).topic();
        Set<TopicPartition> partitions = moves.stream()
                .map(move -> new TopicPartition(topic, move.partition()))
                .collect(Collectors.toSet());
        Map<TopicPartition, PartitionReassignment> running = cluster.ask(
                "list the reassignments",
                admin -> admin.listPartitionReassignments(partitions).reassignments());
        // A move counts as done once it shows, which also catches one that somebody has cancelled.
        List<TopicPartitionInfo> shown = requireNonNull(cluster.ask(
                                "describe " + topic,
                                admin -> admin.describeTopics(List.of(topic)).allTopicNames())
                        .get(topic))
                .partitions();
        List<String> moving = moves.stream()
                .filter(move -> running.containsKey(new TopicPartition(topic, move.partition()))
                        || !shown.get(move.partition()).replicas().stream()
                                .map(node -> node.id())
                                .toList()
                                .equals(move.replicas()))
                .map(Move::name)
                .toList();
        long left = running.isEmpty() ? 0 : bytesLeft(running);
        if (left < leastLeft || moving.size() < fewestMoving) {
            lastHeadway = System.nanoTime();
        }
        leastLeft = moving.size() < fewestMoving ? left : Math.min(leastLeft, left);
        fewestMoving = Math.min(fewestMoving, moving.size());
        bytes = Math.max(bytes, left);
        MoveProgress progress = new MoveProgress(topic, moves.size(), moving, bytes, left);
        listener.accept(progress);
        return progress;
    }

    private long bytesLeft(Map<TopicPartition, PartitionReassignment> running) {
        Set<Integer> involved = running.values().stream()
                .flatMap(move -> move.replicas().stream())
                .collect(Collectors.toSet());
        List<Integer> live = cluster
                .ask("list the brokers", admin -> admin.describeCluster().nodes())
                .stream()
                .map(node -> node.id())
                .filter(involved::contains)
                .toList();
        Map<Integer, Map<String, Long>> sizes;
        try {
            sizes = LiveState.sizes(cluster, live);
        } catch (LabException hiddenOrJustGone) {
            // Without sizes, only a partition that completes counts as headway.
            return Math.min(leastLeft, bytes);
        }
        long left = 0;
        for (Map.Entry<TopicPartition, PartitionReassignment> move : running.entrySet()) {
            Function<Integer, Long> size = broker -> sizes.getOrDefault(broker, Map.of())
                    .getOrDefault(move.getKey().toString(), 0L);
            long whole = move.getValue().replicas().stream()
                    .mapToLong(size::apply)
                    .max()
                    .orElse(0);
            left += move.getValue().addingReplicas().stream()
                    .mapToLong(broker -> whole - size.apply(broker))
                    .sum();
        }
        return left;
    }
}
