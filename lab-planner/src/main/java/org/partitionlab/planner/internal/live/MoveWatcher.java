package org.partitionlab.planner.internal.live;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Move;

/** Follows one batch of a topic's moves until each is done, was taken away, or makes no headway for too long. */
final class MoveWatcher {

    /** Reading the disks is costly on a large cluster, and a small batch is over by then. */
    private static final Duration UNMEASURED = Duration.ofMillis(500);

    private final LiveCluster cluster;
    private final Time time;
    private final long begun;
    private final String topic;
    private final Duration patience;
    private final Listener listener;
    private final Map<Move, Headway> open = new LinkedHashMap<>();

    /** Hears after each look which moves are open, and how many bytes each lacks. */
    interface Listener {
        void looked(Map<Move, Long> open);
    }

    private final class Headway {
        final CatchingUp replicas = new CatchingUp();
        long left;
        long lastHeadway = begun;
        long lastListed = begun;
        boolean listed = true;
    }

    /** {@code bytes} says how much each move has to copy at most. */
    MoveWatcher(
            LiveCluster cluster, List<Move> moves, ToLongFunction<Move> bytes, Duration patience, Listener listener) {
        this.cluster = cluster;
        this.patience = patience;
        this.listener = listener;
        time = cluster.time();
        begun = time.nanos();
        topic = moves.get(0).topic();
        moves.forEach(move -> open.computeIfAbsent(move, unused -> new Headway()).left = bytes.applyAsLong(move));
    }

    /** The moves that have stalled. It waits for all others. */
    List<Move> await() {
        Predicate<Headway> stalled = move -> move.listed && time.hasPassed(patience, move.lastHeadway);
        return time.until(this::look, moves -> open.values().stream().allMatch(stalled));
    }

    private List<Move> look() {
        Map<String, Partition> running = cluster.requests().moving();
        Map<Move, Partition> copying = new HashMap<>();
        open.forEach((move, headway) -> {
            Partition listed = running.get(move.name());
            headway.listed = listed != null && listed.target().equals(move.replicas());
            if (headway.listed) {
                headway.lastListed = time.nanos();
                copying.put(move, listed);
            }
        });
        boolean someEnded = copying.size() < open.size() && dropEnded();
        if (!copying.isEmpty() && time.hasPassed(UNMEASURED, begun)) {
            measure(copying, someEnded);
        }
        listener.looked(
                open.entrySet().stream().collect(Collectors.toMap(Map.Entry::getKey, any -> any.getValue().left)));
        return List.copyOf(open.keySet());
    }

    /** A move that the controller no longer lists is done once it shows. If it never does, somebody has changed it. */
    private boolean dropEnded() {
        Map<String, Move> shown = cluster.requests().describe(Set.of(topic)).values().values().stream()
                .flatMap(described -> described.partitions().stream())
                .collect(Collectors.toMap(Partition::name, Move::of));
        Duration grace = Collections.min(List.of(Time.CATCH_UP, patience));
        return open.entrySet().removeIf(entry -> {
            Move move = entry.getKey();
            boolean shows = shown.getOrDefault(move.name(), move).equals(move);
            return !entry.getValue().listed && (shows || time.hasPassed(grace, entry.getValue().lastListed));
        });
    }

    private void measure(Map<Move, Partition> copying, boolean someEnded) {
        LogDirs disks = cluster.disks(
                id -> copying.values().stream().anyMatch(move -> move.replicas().contains(id)));
        copying.forEach((move, listed) -> {
            Headway headway = Objects.requireNonNull(open.get(move));
            // Without sizes, only a partition that completes counts as headway.
            boolean getsOn = someEnded;
            if (listed.replicas().stream().noneMatch(disks.errors()::containsKey)) {
                ToLongFunction<Integer> size = broker -> disks.storage().listed(broker, move.topicPartition());
                long whole = listed.replicas().stream().mapToLong(size).max().orElse(0);
                Function<Integer, Long> lack = broker -> whole - size.applyAsLong(broker);
                headway.left = listed.adding().stream().mapToLong(lack::apply).sum();
                getsOn = headway.replicas.isHeadway(move.replicas().stream().collect(Collectors.toMap(id -> id, lack)));
            }
            headway.lastHeadway = getsOn ? time.nanos() : headway.lastHeadway;
        });
    }
}
