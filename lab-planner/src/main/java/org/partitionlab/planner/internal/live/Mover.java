package org.partitionlab.planner.internal.live;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.PlanCheck;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** One run of a job's moves: topic by topic, in batches, with a fresh look at the cluster before each. */
final class Mover {

    private static final Duration CORDONS_LAST = Duration.ofSeconds(30);

    private final LiveCluster cluster;
    private final Job job;
    private final Pace pace;
    private final ProgressBar progress;
    private final ClusterState agreed;
    private final TopicThrottles topicThrottles;
    private final BrokerThrottles brokerThrottles;
    private SortedSet<Integer> cordoned = Collections.emptySortedSet();
    private long cordonsRead;

    /** By partition name, why this run has left a move or its election undone. */
    final Map<String, String> obstacles = new HashMap<>();

    private final Set<Move> watched = new HashSet<>();

    /** {@code agreed} is the cluster at rest, as the run found it. A partition that has changed since is left alone. */
    Mover(LiveCluster cluster, Job job, ClusterState agreed, Pace pace, ProgressBar progress) {
        this.cluster = cluster;
        this.job = job;
        this.agreed = agreed;
        this.pace = pace;
        this.progress = progress;
        topicThrottles = new TopicThrottles(cluster, job);
        brokerThrottles = new BrokerThrottles(cluster, job);
    }

    /** Throws a {@link LabException} with the reason if it cannot go on. */
    void run(ClusterState start) throws IOException {
        cordoned = start.facts().cordoned();
        cordonsRead = cluster.time().nanos();
        if (job.inFlight(start).stream().anyMatch(move -> agreed.find(move).isEmpty())) {
            throw new LabException("A move is in flight that could not be seen when this run began.");
        }
        Map<String, List<Move>> byTopic = job.unfinished(start).stream()
                .collect(Collectors.groupingBy(Move::topic, TreeMap::new, Collectors.toList()));
        job.unelected(start).forEach(move -> byTopic.putIfAbsent(move.topic(), List.of()));
        // What is in flight gets its throttle at once, and ends before anything else begins.
        List<String> begun = new Plan(job.inFlight(start)).topics();
        for (String topic : begun) {
            throttle(topic, List.of(), start);
        }
        for (String topic : begun) {
            move(topic, requireNonNull(byTopic.get(topic)), false);
        }
        for (Map.Entry<String, List<Move>> topic : byTopic.entrySet()) {
            elect(move(topic.getKey(), topic.getValue(), true));
        }
    }

    /** Returns the topic as it then is. */
    private ClusterState move(String topic, List<Move> moves, boolean startNew) throws IOException {
        Set<Move> tried = new HashSet<>();
        while (true) {
            ClusterState now = look(topic);
            if (!job.owns(topic, now)) {
                return now;
            }
            List<Move> open = moves.stream()
                    .filter(move -> !tried.contains(move) && mayGo(move, now))
                    .toList();
            List<Move> flying =
                    open.stream().filter(move -> now.partition(move).moving()).toList();
            List<Move> fresh = flying.isEmpty() && startNew && !open.isEmpty() ? nextBatch(open, now) : List.of();
            throttle(topic, fresh, now);
            if (flying.isEmpty() && fresh.isEmpty()) {
                return shows(moves, now) ? now : cluster.time().settled(() -> look(topic), any -> shows(moves, any));
            }
            List<Move> batch = flying.isEmpty() ? start(fresh) : flying;
            Stream.concat(fresh.stream(), flying.stream()).forEach(tried::add);
            if (!batch.isEmpty()) {
                watch(batch, moves, open.stream().filter(not(tried::contains)).toList());
            }
        }
    }

    /** A read may go to a broker that is behind the one which showed the end of these moves. */
    boolean shows(List<Move> moves, ClusterState state) {
        return moves.stream()
                .filter(move -> watched.contains(move) && !obstacles.containsKey(move.name()))
                .noneMatch(move -> job.standing(move, state) == Job.Standing.AT_REST);
    }

    /** Cordons may be a little old. Kafka itself refuses a move to a cordoned broker. */
    private ClusterState look(String topic) {
        if (cluster.time().hasPassed(CORDONS_LAST, cordonsRead)) {
            cordoned = cluster.disks(broker -> true).cordoned();
            cordonsRead = cluster.time().nanos();
        }
        return new LiveState(cluster).only(topic, cordoned);
    }

    /** The safety gate, for the cluster as it is now. */
    private boolean mayGo(Move move, ClusterState now) {
        return switch (job.standing(move, now)) {
            case DELETED, DONE, MOVING_ELSEWHERE -> false;
            case IN_FLIGHT -> isSafe(move, now);
            case AT_REST ->
                isSafe(move, now)
                        && agreed.find(move).map(Move::of).equals(now.find(move).map(Move::of));
        };
    }

    private boolean isSafe(Move move, ClusterState now) {
        Optional<String> fault = PlanCheck.obstacle(move, now);
        fault.ifPresent(reason -> obstacles.put(move.name(), reason));
        return fault.isEmpty();
    }

    private List<Move> nextBatch(List<Move> open, ClusterState now) {
        Collection<Partition> running = cluster.requests().moving().values();
        List<String> foreign = running.stream()
                .filter(any -> !job.aimsAt(any))
                .map(Partition::name)
                .sorted()
                .toList();
        if (!foreign.isEmpty()) {
            throw new LabException("Somebody has begun another reassignment, of " + Phrases.some(foreign)
                    + ". Wait until it has ended.");
        }
        List<Move> admitted = Batches.admitted(open, now, running, pace.mostMoves());
        if (admitted.isEmpty()) {
            open.forEach(
                    move -> obstacles.put(move.name(), "it waits for moves that cannot end, because of --max-moves."));
        }
        return admitted;
    }

    /** Throttles the topic's moves in flight and those that are about to begin, as far as they copy anything. */
    private void throttle(String topic, List<Move> fresh, ClusterState now) throws IOException {
        if (pace.throttle().isEmpty()) {
            return;
        }
        List<Move> copied = Stream.concat(
                        job.inFlight(now, move -> move.topic().equals(topic)).stream(), fresh.stream())
                .filter(move -> PlanSummary.copies(move, agreed.layout()) > 0)
                .toList();
        if (!copied.isEmpty()) {
            Set<Integer> brokers = copied.stream()
                    .flatMap(move -> move.involves(agreed.partition(move)).stream())
                    .filter(now.runningBrokers()::contains)
                    .collect(Collectors.toSet());
            brokerThrottles.hold(brokers, pace.throttle().getAsLong());
        }
        topicThrottles.cover(topic, copied, agreed);
    }

    /** Returns those that Kafka has accepted. */
    private List<Move> start(List<Move> moves) {
        Map<String, Failure> errors = cluster.requests().reassign(moves);
        errors.forEach((partition, error) -> {
            // These would meet every later batch too. After a time-out, the move may even have begun.
            if (error.kind() == Failure.Kind.NOT_AUTHORISED || error.kind() == Failure.Kind.TIMED_OUT) {
                throw error.exception();
            }
            obstacles.put(partition, "Kafka refused the move: " + error.cause());
        });
        return moves.stream().filter(move -> !errors.containsKey(move.name())).toList();
    }

    private void watch(List<Move> batch, List<Move> all, List<Move> waiting) {
        watched.addAll(batch);
        String topic = batch.get(0).topic();
        long bytes = all.stream().mapToLong(this::bytesOf).sum();
        long bytesWaiting = waiting.stream().mapToLong(this::bytesOf).sum();
        int later = waiting.size()
                + (int) all.stream()
                        .filter(move -> obstacles.containsKey(move.name()))
                        .count();
        MoveWatcher.Listener listener =
                (open, left) -> progress.show(topic, all.size(), open + later, bytes, left + bytesWaiting);
        List<Move> stalled = new MoveWatcher(cluster, batch, this::bytesOf, pace.patience(), listener).await();
        // Those that wait for a broker that is down need not hold up the rest.
        ClusterState now = stalled.isEmpty() ? agreed : look(topic);
        List<Move> unexplained =
                stalled.stream().filter(move -> mayGo(move, now)).toList();
        if (!unexplained.isEmpty()) {
            throw new LabException(CatchingUp.stalled(unexplained, now, pace));
        }
    }

    private long bytesOf(Move move) {
        return agreed.find(move).isEmpty()
                ? 0
                : PlanSummary.copies(move, agreed.layout())
                        * agreed.facts().bytes().getOrDefault(move.name(), 0L);
    }

    private void elect(ClusterState topic) {
        for (List<Move> some : Batches.of(job.unelected(topic), Batches.MOST_PARTITIONS)) {
            cluster.requests()
                    .elect(some)
                    .forEach((name, error) -> obstacles.put(name, "the election failed: " + error.cause()));
        }
    }
}
