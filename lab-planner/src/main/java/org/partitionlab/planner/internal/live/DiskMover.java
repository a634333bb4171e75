package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.Step;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** A job's moves between the disks of one broker. The controller does not know of them, so the brokers are asked. */
final class DiskMover {

    private final LiveCluster cluster;
    private final Job job;
    private final Pace pace;
    private final ProgressBar progress;
    private final BrokerThrottles throttles;
    private final RoomGuard guard;
    private final Map<String, String> obstacles;
    private final Set<DiskWish> tried = new HashSet<>();

    /** {@code obstacles} is told, by partition name, why a move is left undone. */
    DiskMover(
            LiveCluster cluster,
            Job job,
            Pace pace,
            ProgressBar progress,
            BrokerThrottles throttles,
            RoomGuard guard,
            Map<String, String> obstacles) {
        this.cluster = cluster;
        this.job = job;
        this.pace = pace;
        this.progress = progress;
        this.throttles = throttles;
        this.guard = guard;
        this.obstacles = obstacles;
    }

    /** The wishes are for running brokers. */
    void throttle(List<DiskWish> wishes) throws IOException {
        if (pace.throttle().isPresent() && !wishes.isEmpty()) {
            throttles.holdForDisks(brokersOf(wishes), pace.throttle().getAsLong());
        }
    }

    /** Follows moves that are in flight to their end. */
    void finish(List<DiskWish> begun) {
        for (List<DiskWish> ofTopic : byTopic(begun)) {
            watch(ofTopic);
        }
    }

    /** Begins and follows those of the wishes that this run has not tried yet. {@code look} reads a topic. */
    void move(List<DiskWish> wishes, Function<String, ClusterState> look) throws IOException {
        for (List<DiskWish> ofTopic : byTopic(wishes)) {
            String topic = ofTopic.get(0).topic();
            while (!tried.containsAll(ofTopic)) {
                List<DiskWish> batch = nextBatch(
                        ofTopic.stream().filter(wish -> !tried.contains(wish)).toList(), look.apply(topic));
                tried.addAll(batch.isEmpty() ? ofTopic : batch);
                throttle(batch);
                watch(ask(cluster, batch, obstacles));
            }
        }
    }

    private List<DiskWish> nextBatch(List<DiskWish> open, ClusterState now) {
        // The lists stay as they are now, so that the plan has no steps but these.
        List<Move> entries = open.stream()
                .filter(wish -> job.owns(wish.topic(), now))
                .flatMap(wish -> now.layout().find(wish.topic(), wish.partition()).stream())
                .map(Move::of)
                .distinct()
                .toList();
        Plan plan = new Plan(entries, open);
        RoomGuard.Choice choice = (steps, fits) ->
                Batches.admitted(steps, step -> List.of(step.sender()), List.of(), pace.mostMoves(), fits);
        return guard.next(plan, now, Workload::betweenDisks, choice).steps().stream()
                .map(Step::wish)
                .toList();
    }

    /** Returns those that the brokers have accepted. */
    static List<DiskWish> ask(LiveCluster cluster, List<DiskWish> wishes, Map<String, String> obstacles) {
        Map<DiskWish, Failure> errors =
                wishes.isEmpty() ? Map.of() : cluster.requests().place(wishes);
        errors.forEach((wish, error) -> {
            if (error.endsTheRun()) {
                throw error.exception();
            }
            obstacles.put(wish.name(), "Kafka refused the disk " + wish.disk() + ": " + error.cause());
        });
        return wishes.stream().filter(wish -> !errors.containsKey(wish)).toList();
    }

    private final class Headway {
        final CatchingUp copy = new CatchingUp();
        long last = cluster.time().nanos();
        long lastListed = last;
        long lack;
    }

    /** Returns once each has ended, or can no longer be seen. */
    private void watch(List<DiskWish> batch) {
        if (batch.isEmpty()) {
            return;
        }
        Map<DiskWish, Headway> open = new LinkedHashMap<>();
        batch.forEach(wish -> open.put(wish, new Headway()));
        List<ProgressBar.Part> parts = batch.stream().map(ProgressBar.Part::of).toList();
        Supplier<List<DiskWish>> look = () -> {
            Storage storage = cluster.disks(brokersOf(open.keySet())::contains).storage();
            open.entrySet().removeIf(move -> !goesOn(move.getKey(), move.getValue(), storage));
            progress.show(
                    parts,
                    open.entrySet().stream()
                            .collect(Collectors.toMap(
                                    move -> ProgressBar.Part.of(move.getKey()), move -> move.getValue().lack)));
            return List.copyOf(open.keySet());
        };
        List<DiskWish> stalled = cluster.time()
                .until(
                        look,
                        left -> open.values().stream()
                                .allMatch(move -> cluster.time().hasPassed(pace.patience(), move.last)));
        guard.freed();
        if (!stalled.isEmpty()) {
            throw new LabException("Stalled: the move between disks of "
                    + Phrases.some(stalled.stream().map(DiskWish::replica).toList()) + " made no headway for "
                    + pace.patience().toSeconds() + " s. " + CatchingUp.advice(pace));
        }
    }

    private boolean goesOn(DiskWish wish, Headway headway, Storage storage) {
        Time time = cluster.time();
        if (storage.fulfils(wish)) {
            return false;
        }
        if (!storage.isFulfilling(wish)) {
            // A broker swaps the two logs while it lists them, and may show neither or both for a moment.
            headway.last = time.nanos();
            return storage.brokers().contains(wish.broker()) && !time.hasPassed(Time.CATCH_UP, headway.lastListed);
        }
        headway.lastListed = time.nanos();
        TopicPartition partition = wish.topicPartition();
        long copied = storage.find(wish.disk()).orElseThrow().incoming().getOrDefault(partition, 0L);
        headway.lack = Math.max(0, storage.listed(wish.broker(), partition) - copied);
        if (headway.copy.isHeadway(Map.of(wish.broker(), headway.lack))) {
            headway.last = time.nanos();
        }
        return true;
    }

    /**
     * Cancels those of the job's moves between disks that {@code wanted} picks, by asking for each replica to stay
     * where it is. If the move ends just before that, the request starts a move back, so it looks again.
     *
     * @return why any of them still moves
     */
    static List<String> cancel(LiveCluster cluster, Job job, Predicate<DiskWish> wanted) {
        Map<String, String> refusals = new HashMap<>();
        if (job.journal().disks().isEmpty()) {
            return List.of();
        }
        Supplier<List<DiskWish>> cancelled = () -> {
            ClusterState now = cluster.state();
            List<DiskWish> moving =
                    job.betweenDisks(now).stream().filter(wanted).toList();
            List<DiskWish> stay = moving.stream()
                    .flatMap(wish -> now.storage().diskOf(wish.broker(), wish.topicPartition()).stream()
                            .map(disk -> DiskWish.of(wish.topicPartition(), disk.id())))
                    .toList();
            ask(cluster, stay, refusals);
            return moving;
        };
        List<DiskWish> left = cluster.time().settled(cancelled, List::isEmpty);
        return Closing.byReason(
                left,
                DiskWish::replica,
                wish -> refusals.getOrDefault(wish.name(), "it may still be moving to another disk."));
    }

    private static Set<Integer> brokersOf(Collection<DiskWish> wishes) {
        return wishes.stream().map(DiskWish::broker).collect(Collectors.toSet());
    }

    private static Collection<List<DiskWish>> byTopic(List<DiskWish> wishes) {
        return wishes.stream()
                .collect(Collectors.groupingBy(DiskWish::topic, TreeMap::new, Collectors.toList()))
                .values();
    }
}
