package org.partitionlab.course.internal.judge;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.kafka.common.Uuid;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.compat.KafkaProcess;
import org.partitionlab.support.internal.KafkaReply;
import org.partitionlab.support.internal.Polling;

/**
 * Follows replicas on brokers that have several disks. The history has the end of a copy between disks, but not its
 * start. It can also show a move twice: a broker that has not yet switched to the copy tells the controller of the old
 * disk again. So this also asks the brokers, after each call of the answer's.
 */
final class DiskWatch {
    private final LabCluster cluster;
    private final Set<Integer> brokers;
    private final Map<Replica, Integer> copies = new HashMap<>();
    private final Map<Replica, String> lastSeenOn = new HashMap<>();
    private final Map<Replica, Integer> movesSeen = new HashMap<>();

    DiskWatch(LabCluster cluster) {
        this.cluster = cluster;
        brokers = cluster.brokerIds().stream()
                .filter(id -> KafkaProcess.logDirsIn(cluster.brokerSettings(id)).size() > 1)
                .collect(Collectors.toSet());
        // A replica whose disk the controller does not know yet could move without a trace.
        if (!brokers.isEmpty()
                && !Polling.every(Duration.ofMillis(10))
                        .atMost(Duration.ofMinutes(1))
                        .until(this::allKnown)) {
            throw new IllegalStateException("A broker has not told the controller which disks hold its replicas.");
        }
        look(0);
    }

    Set<Integer> brokers() {
        return brokers;
    }

    /** For each copy that was seen in flight, the first state at which it was. */
    Map<Replica, Integer> copies() {
        return Map.copyOf(copies);
    }

    /** {@code state} is the index of the present one. */
    void look(int state) {
        List<Integer> running = brokers.stream().filter(this::isRunning).toList();
        if (running.isEmpty()) {
            return;
        }
        var described = KafkaReply.get(cluster.admin().describeLogDirs(running).allDescriptions());
        described.forEach((broker, disks) ->
                disks.forEach((path, disk) -> disk.replicaInfos().forEach((partition, info) -> {
                    var replica = new Replica(partition, broker);
                    if (info.isFuture()) {
                        copies.putIfAbsent(replica, state);
                    } else if (!path.equals(Objects.requireNonNullElse(lastSeenOn.put(replica, path), path))) {
                        movesSeen.merge(replica, 1, Integer::sum);
                    }
                })));
    }

    /** Each replica keeps its first move, and further ones only as far as they were seen. */
    List<State> withoutRepeats(List<State> states) {
        Map<Replica, Uuid> disks = new HashMap<>();
        Map<Replica, Integer> moves = new HashMap<>();
        List<State> kept = new ArrayList<>();
        for (State state : states) {
            disks.keySet().retainAll(state.disks().keySet());
            Map<Replica, Uuid> own = new LinkedHashMap<>(state.disks());
            own.replaceAll((replica, told) -> {
                Uuid was = disks.getOrDefault(replica, told);
                boolean repeat = !was.equals(told)
                        && moves.merge(replica, 1, Integer::sum) > Math.max(1, movesSeen.getOrDefault(replica, 0));
                return repeat ? was : told;
            });
            disks.putAll(own);
            kept.add(new State(
                    state.brokers(),
                    state.topics(),
                    state.partitions(),
                    own,
                    state.settings(),
                    state.electedUncleanly()));
        }
        return kept;
    }

    private boolean isRunning(int broker) {
        return cluster.brokerIds().contains(broker) && cluster.isRunning(broker);
    }

    private boolean allKnown() {
        List<ClusterMoment> history = cluster.history();
        ClusterMoment now = history.get(history.size() - 1);
        return now.layout().partitions().stream()
                .allMatch(partition -> partition.replicas().stream()
                        .filter(id -> brokers.contains(id) && isRunning(id))
                        .allMatch(id -> now.disk(State.nameOf(partition), id).isPresent()));
    }
}
