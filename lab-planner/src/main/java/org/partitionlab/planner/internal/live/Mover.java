package org.partitionlab.planner.internal.live;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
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
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.clients.admin.PartitionReassignment;
import org.apache.kafka.common.ElectionType;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.ElectionNotNeededException;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.PlanCheck;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Finding;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.support.internal.Phrases;

/** One run of a job's moves: topic by topic, in batches, with a fresh look at the cluster before each. */
final class Mover {

    private static final Duration CORDONS_LAST = Duration.ofSeconds(30);

    private final Connection cluster;
    private final Job job;
    private final Pace pace;
    private final Consumer<MoveProgress> progress;
    private final ClusterState agreed;
    private final TopicThrottles topicThrottles;
    private final BrokerThrottles brokerThrottles;
    private SortedSet<Integer> cordoned = Collections.emptySortedSet();
    private long cordonsRead = System.nanoTime();

    /** By partition name, why this run has left a move or its election undone. */
    private final Map<String, String> obstacles = new HashMap<>();

    /** Ends the run, for a reason that is given in whole sentences. */
    static final class Stopped extends Exception {
        private static final long serialVersionUID = 1;

        Stopped(String reason) {
            super(reason);
        }
    }

    /** {@code agreed} is the cluster at rest, as the run found it. A partition that has changed since is left alone. */
    Mover(Connection cluster, Job job, ClusterState agreed, Pace pace, Consumer<MoveProgress> progress) {
        this.cluster = cluster;
        this.job = job;
        this.agreed = agreed;
        this.pace = pace;
        this.progress = progress;
        topicThrottles = new TopicThrottles(cluster, job);
        brokerThrottles = new BrokerThrottles(cluster, job);
    }

    Map<String, String> obstacles() {
        return obstacles;
    }

    void run(ClusterState start) throws IOException, Stopped {
        cordoned = start.facts().cordoned();
        if (job.inFlight(start).stream()
                .anyMatch(partition -> agreed.layout()
                        .find(partition.topic(), partition.number())
                        .isEmpty())) {
            throw new Stopped("A move is in flight that could not be seen when this run began.");
        }
        Map<String, List<Move>> byTopic = job.unfinished(start).stream()
                .collect(Collectors.groupingBy(Move::topic, TreeMap::new, Collectors.toList()));
        job.unelected(start).forEach(move -> byTopic.putIfAbsent(move.topic(), List.of()));
        // What is in flight gets its throttle at once, and ends before anything else begins.
        Set<String> begun =
                job.inFlight(start).stream().map(Partition::topic).collect(Collectors.toCollection(TreeSet::new));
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
    private ClusterState move(String topic, List<Move> moves, boolean startNew) throws IOException, Stopped {

        Set<String> tried = new HashSet<>();
        while (true) {
            ClusterState now = look(topic);
            if (!job.owns(topic, now)) {
                return now;
            }
            List<Move> open = moves.stream()
                    .filter(move -> !tried.contains(move.name()) && mayGo(move, now))
                    .toList();
            List<Move> flying = open.stream()
                    .filter(move ->
                            now.layout().partition(topic, move.partition()).moving())
                    .toList();
            List<Move> fresh = flying.isEmpty() && startNew && !open.isEmpty() ? nextBatch(open, now) : List.of();
            if (flying.isEmpty() && fresh.isEmpty()) {
                throttle(topic, List.of(), now);
                return now;
            }
            throttle(topic, fresh, now);
            List<Move> batch = flying.isEmpty() ? start(fresh) : flying;
            Stream.concat(fresh.stream(), flying.stream()).forEach(move -> tried.add(move.name()));
            if (!batch.isEmpty()) {
                watch(
                        batch,
                        moves,
                        open.stream()
                                .filter(move -> !tried.contains(move.name()))
                                .toList());
            }
        }
    }

    /** Cordons may be a little old. Kafka itself refuses a move to a cordoned broker. */
    private ClusterState look(String topic) {
        if (System.nanoTime() - cordonsRead > CORDONS_LAST.toNanos()) {
            cordoned = LogDirs.read(
                            cluster,
                            cluster.runningBrokers().stream().map(Node::id).toList())
                    .cordoned();
            cordonsRead = System.nanoTime();
        }
        return LiveState.read(cluster, topic, cordoned);
    }

    /** The safety gate, for the cluster as it is now. */
    private boolean mayGo(Move move, ClusterState now) {
        if (job.isGone(move, now) || Job.isDone(move, now)) {
            return false;
        }
        Partition partition = now.layout().partition(move.topic(), move.partition());
        boolean asAgreed = partition.moving()
                ? job.aimsAt(partition)
                : agreed.layout()
                        .find(move.topic(), move.partition())
                        .filter(was -> was.replicas().equals(partition.replicas()))
                        .isPresent();
        Optional<String> fault = PlanCheck.of(move, now).stream()
                .filter(Finding::fatal)
                .map(Finding::message)
                .findFirst();
        fault.ifPresent(reason -> obstacles.put(move.name(), reason));
        return asAgreed && fault.isEmpty();
    }

    private List<Move> nextBatch(List<Move> open, ClusterState now) throws Stopped {
        Map<TopicPartition, PartitionReassignment> running = cluster.reassignments();
        List<String> foreign = running.entrySet().stream()
                .filter(move -> !job.aimsAt(Partition.of(
                        move.getKey().topic(), move.getKey().partition(), MoveWatcher.targetOf(move.getValue()))))
                .map(move -> move.getKey().toString())
                .sorted()
                .toList();
        if (!foreign.isEmpty()) {
            throw new Stopped("Somebody has begun another reassignment, of " + Phrases.some(foreign)
                    + ". Wait until it has ended.");
        }
        Batches batch = new Batches(
                pace.mostMoves(),
                running.values().stream().map(PartitionReassignment::replicas).toList());
        List<Move> admitted = new ArrayList<>();
        for (Move move : open) {
            if (batch.admit(now.layout().partition(move.topic(), move.partition()), move)) {
                admitted.add(move);
            }
        }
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
        List<Partition> copied = Stream.concat(
                        job.inFlight(now).stream()
                                .filter(partition -> partition.topic().equals(topic))
                                .map(Partition::number),
                        fresh.stream().map(Move::partition))
                .map(number -> agreed.layout().partition(topic, number))
                .filter(was ->
                        !was.replicas().containsAll(job.target(was.name()).replicas()))
                .toList();
        if (!copied.isEmpty()) {
            Set<Integer> brokers = copied.stream()
                    .flatMap(was -> Stream.concat(was.replicas().stream(), job.target(was.name()).replicas().stream()))
                    .filter(now.runningBrokers()::contains)
                    .collect(Collectors.toSet());
            brokerThrottles.hold(brokers, pace.throttle().getAsLong());
        }
        topicThrottles.cover(topic, copied);
    }

    /** Returns those that Kafka has accepted. */
    private List<Move> start(List<Move> moves) {
        Map<TopicPartition, Throwable> errors = cluster.reassign(moves.stream()
                .collect(Collectors.toMap(
                        Move::topicPartition, move -> Optional.of(new NewPartitionReassignment(move.replicas())))));
        errors.forEach((partition, error) -> {
            // These would meet every later batch too. After a time-out, the move may even have begun.
            if (error instanceof AuthorizationException
                    || error instanceof org.apache.kafka.common.errors.TimeoutException) {
                throw cluster.failure(Request.REASSIGN, error);
            }
            obstacles.put(partition.toString(), "Kafka refused the move: " + cluster.causeOf(Request.REASSIGN, error));
        });
        return moves.stream()
                .filter(move -> !errors.containsKey(move.topicPartition()))
                .toList();
    }

    private void watch(List<Move> batch, List<Move> all, List<Move> waiting) throws Stopped {
        long bytes = all.stream().mapToLong(this::bytesOf).sum();
        long bytesWaiting = waiting.stream().mapToLong(this::bytesOf).sum();
        long leftOut =
                all.stream().filter(move -> obstacles.containsKey(move.name())).count();
        List<Move> stalled = new MoveWatcher(
                        cluster,
                        batch,
                        this::bytesOf,
                        pace.patience(),
                        (open, left) -> progress.accept(new MoveProgress(
                                batch.get(0).topic(),
                                all.size(),
                                open.size() + waiting.size() + (int) leftOut,
                                Math.max(bytes, left + bytesWaiting),
                                left + bytesWaiting)))
                .await();
        // Those that wait for a broker that is down need not hold up the rest.
        ClusterState now = stalled.isEmpty() ? agreed : look(batch.get(0).topic());
        List<Move> unexplained =
                stalled.stream().filter(move -> mayGo(move, now)).toList();
        if (!unexplained.isEmpty()) {
            throw new Stopped(CatchingUp.stalled(unexplained, now, pace));
        }
    }

    private long bytesOf(Move move) {
        return agreed.layout().find(move.topic(), move.partition()).isEmpty()
                ? 0
                : PlanSummary.copies(move, agreed.layout())
                        * agreed.facts().bytes().getOrDefault(move.name(), 0L);
    }

    private void elect(ClusterState topic) {
        for (List<Move> some : Batches.of(job.unelected(topic), Batches.MOST_PARTITIONS)) {
            Set<TopicPartition> partitions =
                    some.stream().map(Move::topicPartition).collect(Collectors.toSet());
            cluster.ask(
                            Request.ELECT,
                            admin -> admin.electLeaders(ElectionType.PREFERRED, partitions)
                                    .partitions())
                    .forEach((partition, result) -> result.filter(
                                    error -> !(error instanceof ElectionNotNeededException))
                            .ifPresent(error -> obstacles.put(
                                    partition.toString(),
                                    "the election failed: " + cluster.causeOf(Request.ELECT, error))));
        }
    }
}
