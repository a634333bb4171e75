package org.partitionlab.planner.internal.live;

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
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.FillOrder;
import org.partitionlab.planner.internal.check.PlanCheck;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.planner.internal.model.Step;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/**
 * One run of a job's moves: in the rounds that the disks' room needs, which is usually one, then topic by topic and in
 * batches, with a fresh look at the cluster before each.
 */
final class Mover {

    private static final Duration CORDONS_LAST = Duration.ofSeconds(30);

    private final LiveCluster cluster;
    private final Job job;
    private final Pace pace;
    private final ProgressBar progress;
    private final ClusterState agreed;
    private final TopicThrottles topicThrottles;
    private final BrokerThrottles brokerThrottles;
    private final RoomGuard guard;
    private final DiskMover disks;
    private final Workload work;

    /** The disks that the plan names, and those that the whole of it needs for room, by topic. */
    private final Map<String, List<DiskWish>> wishes;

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
        guard = new RoomGuard(cluster, agreed.storage(), pace, progress, obstacles);
        disks = new DiskMover(cluster, job, pace, progress, brokerThrottles, guard, obstacles);
        work = Workload.of(job.present(agreed), agreed);
        wishes = Stream.concat(job.journal().disks().stream(), work.steered().stream())
                .collect(Collectors.groupingBy(DiskWish::topic));
    }

    /** Throws a {@link LabException} with the reason if it cannot go on. */
    void run(ClusterState start) throws IOException {
        cordoned = start.facts().cordoned();
        cordonsRead = cluster.time().nanos();
        if (job.inFlight(start).stream().anyMatch(move -> agreed.find(move).isEmpty())) {
            throw new LabException("A move is in flight that could not be seen when this run began.");
        }
        progress.expect(work, pace);
        // What is in flight gets its throttle at once, and ends before anything else begins.
        Map<String, List<Move>> begun = byTopic(job.inFlight(start));
        List<DiskWish> begunOnDisks = job.betweenDisks(start);
        for (String topic : begun.keySet()) {
            throttle(topic, List.of(), start);
        }
        disks.throttle(begunOnDisks);
        for (Map.Entry<String, List<Move>> topic : begun.entrySet()) {
            move(topic.getKey(), topic.getValue(), false);
        }
        disks.finish(begunOnDisks.stream().filter(start.storage()::isFulfilling).toList());

        FillOrder order = FillOrder.of(work, agreed);
        Set<Move> unfinished = Set.copyOf(job.unfinished(start));
        Set<String> unelected = new TreeSet<>(new Plan(job.unelected(start)).topics());
        for (List<Step> round :
                Stream.concat(order.rounds().stream(), Stream.of(order.stuck())).toList()) {
            Map<String, List<Step>> topics = round.stream()
                    .collect(Collectors.groupingBy(step -> step.move().topic(), TreeMap::new, Collectors.toList()));
            unelected.forEach(topic -> topics.putIfAbsent(topic, List.of()));
            unelected.clear();
            for (Map.Entry<String, List<Step>> topic : topics.entrySet()) {
                Workload part = new Workload(topic.getValue(), List.of());
                List<Move> moves = part.betweenBrokers().stream()
                        .map(Step::move)
                        .filter(unfinished::contains)
                        .toList();
                elect(move(topic.getKey(), moves, true));
                disks.move(part.betweenDisks().stream().map(Step::wish).toList(), this::look);
            }
        }
        if (!job.journal().disks().isEmpty()) {
            // A broker that restarts forgets the disk that was asked for a new replica.
            disks.move(job.misplaced(cluster.state()), this::look);
        }
    }

    private static Map<String, List<Move>> byTopic(List<Move> moves) {
        return moves.stream().collect(Collectors.groupingBy(Move::topic, TreeMap::new, Collectors.toList()));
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
            Plan next = flying.isEmpty() && startNew && !open.isEmpty() ? nextBatch(open, now) : new Plan(List.of());
            List<Move> fresh = next.moves();
            throttle(topic, fresh, now);
            if (flying.isEmpty() && fresh.isEmpty()) {
                return shows(moves, now) ? now : cluster.time().settled(() -> look(topic), any -> shows(moves, any));
            }
            List<Move> batch = flying.isEmpty() ? start(next) : flying;
            Stream.concat(fresh.stream(), flying.stream()).forEach(tried::add);
            if (!batch.isEmpty()) {
                watch(batch);
            }
        }
    }

    /** A read may go to a broker that is behind the one which showed the end of these moves. */
    boolean shows(List<Move> moves, ClusterState state) {
        return moves.stream()
                .filter(move -> watched.contains(move) && !obstacles.containsKey(move.name()))
                .noneMatch(move -> job.standing(move, state) == Job.Standing.AT_REST || lacksNewReplicas(move, state));
    }

    /** A move that only adds replicas has its new list from the start, so only the ISR shows that a read is behind. */
    private boolean lacksNewReplicas(Move move, ClusterState state) {
        return job.standing(move, state) == Job.Standing.DONE
                && agreed.find(move).stream()
                        .flatMap(was -> move.replicas().stream()
                                .filter(id -> !was.replicas().contains(id)))
                        .anyMatch(id -> state.runningBrokers().contains(id)
                                && !state.partition(move).isr().contains(id));
    }

    /** Cordons may be a little old. Kafka itself refuses a move to a cordoned broker. */
    private ClusterState look(String topic) {
        if (cluster.time().hasPassed(CORDONS_LAST, cordonsRead)) {
            cordoned = cluster.disks(broker -> true).storage().cordonedBrokers();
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

    /** With the disks of its new replicas. */
    private Plan nextBatch(List<Move> open, ClusterState now) {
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
        Plan plan = new Plan(open, wishes.getOrDefault(open.get(0).topic(), List.of()));
        Function<Step, List<Integer>> involved = step -> step.move().involves(now.partition(step.move()));
        RoomGuard.Batch batch = guard.next(
                plan,
                now,
                Workload::betweenBrokers,
                (steps, fits) -> Batches.admitted(steps, involved, running, pace.mostMoves(), fits));
        if (batch.steps().isEmpty()) {
            open.stream()
                    .filter(move -> !batch.refused().containsKey(move.name()))
                    .forEach(move ->
                            obstacles.put(move.name(), "it waits for moves that cannot end, because of --max-moves."));
        }
        List<DiskWish> ofNewReplicas = plan.adding(batch.steered()).disks().stream()
                .filter(wish -> !now.layout()
                        .partition(wish.topic(), wish.partition())
                        .replicas()
                        .contains(wish.broker()))
                .toList();
        return new Plan(batch.steps().stream().map(Step::move).toList(), ofNewReplicas);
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

    /** Returns those that Kafka has accepted. A disk that is asked for first saves a second copy. */
    private List<Move> start(Plan batch) {
        Set<DiskWish> accepted = Set.copyOf(DiskMover.ask(cluster, batch.disks(), obstacles));
        Set<String> refused = batch.disks().stream()
                .filter(not(accepted::contains))
                .map(DiskWish::name)
                .collect(Collectors.toSet());
        List<Move> moves = batch.where(move -> !refused.contains(move.name())).moves();
        Map<String, Failure> errors =
                moves.isEmpty() ? Map.of() : cluster.requests().reassign(moves);
        errors.forEach((partition, error) -> {
            if (error.endsTheRun()) {
                throw error.exception();
            }
            obstacles.put(partition, "Kafka refused the move: " + error.cause());
        });
        return moves.stream().filter(move -> !errors.containsKey(move.name())).toList();
    }

    private void watch(List<Move> batch) {
        watched.addAll(batch);
        String topic = batch.get(0).topic();
        List<ProgressBar.Part> parts = batch.stream().map(ProgressBar.Part::of).toList();
        MoveWatcher.Listener listener = open -> progress.show(
                parts,
                open.entrySet().stream()
                        .collect(Collectors.toMap(move -> ProgressBar.Part.of(move.getKey()), Map.Entry::getValue)));
        List<Move> stalled = new MoveWatcher(
                        cluster, batch, move -> progress.bytesOf(ProgressBar.Part.of(move)), pace.patience(), listener)
                .await();
        guard.freed();
        // Those that wait for a broker that is down need not hold up the rest.
        ClusterState now = stalled.isEmpty() ? agreed : look(topic);
        List<Move> unexplained =
                stalled.stream().filter(move -> mayGo(move, now)).toList();
        if (!unexplained.isEmpty()) {
            throw new LabException(CatchingUp.stalled(unexplained, now, pace));
        }
    }

    private void elect(ClusterState topic) {
        for (List<Move> some : Batches.of(job.unelected(topic), Batches.MOST_PARTITIONS)) {
            cluster.requests()
                    .elect(some)
                    .forEach((name, error) -> obstacles.put(name, "the election failed: " + error.cause()));
        }
    }
}
