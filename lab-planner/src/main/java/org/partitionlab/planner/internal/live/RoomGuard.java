package org.partitionlab.planner.internal.live;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.Room;
import org.partitionlab.planner.internal.model.Step;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.support.internal.Phrases;

/** Reads the disks before a batch, and lets only those steps begin that keep them within {@code --max-fill}. */
final class RoomGuard {

    /** Kafka frees an old replica's files after {@code log.segment.delete.delay.ms}, by default a minute. */
    private static final Duration FREEING = Duration.ofSeconds(90);

    private final LiveCluster cluster;
    private final Duration patience;
    private final ProgressBar progress;
    private final Map<String, String> obstacles;
    private final Storage atTheStart;
    private long lastFreed;

    /** Chooses a batch among the steps. It asks {@code fits} last, and takes each step for which that holds. */
    interface Choice {
        List<Step> among(List<Step> steps, Predicate<Step> fits);
    }

    /** {@code obstacles} is told, by partition name, why a step may not begin. */
    RoomGuard(LiveCluster cluster, Storage atTheStart, Pace pace, ProgressBar progress, Map<String, String> obstacles) {
        this.cluster = cluster;
        this.atTheStart = atTheStart;
        this.progress = progress;
        this.obstacles = obstacles;
        patience = pace.patience();
        freed();
    }

    /** A batch has ended, so old replicas are about to go. */
    void freed() {
        lastFreed = cluster.time().nanos();
    }

    /**
     * The steps that may begin.
     *
     * @param steered the disks that must be asked for, beside those that the plan names
     * @param refused by partition name, the disk that has no room for it
     */
    record Batch(List<Step> steps, List<DiskWish> steered, Map<String, Disk.Id> refused) {
        boolean lacksRoom() {
            return steps.isEmpty() && !refused.isEmpty();
        }
    }

    /** The plan is for the topic that {@code now} has. If nothing fits, it waits for old replicas to be deleted. */
    Batch next(Plan plan, ClusterState now, Function<Workload, List<Step>> kind, Choice choice) {
        Set<Integer> brokers = plan.moves().stream()
                .flatMap(move -> move.involves(now.partition(move)).stream())
                .collect(Collectors.toSet());
        Supplier<Batch> look = () ->
                choose(plan, now.withStorage(cluster.disks(brokers::contains).storage()), kind, choice);
        Batch batch = look.get();
        if (batch.lacksRoom()) {
            // A capacity that the user gave is compared with what the brokers list, which falls at once.
            boolean given = batch.refused.values().stream()
                    .allMatch(disk -> cluster.limit().capacityOf(disk).isPresent());
            Duration wait = Collections.min(List.of(patience, given ? Time.CATCH_UP : FREEING));
            if (!given && !cluster.time().hasPassed(wait, lastFreed)) {
                progress.say("Waiting for room on " + Phrases.some(new TreeSet<>(batch.refused.values()))
                        + ". Kafka deletes an old replica's files after a minute.");
            }
            batch = cluster.time()
                    .until(look, any -> !any.lacksRoom() || cluster.time().hasPassed(wait, lastFreed));
        }
        if (batch.lacksRoom()) {
            batch.refused.forEach((name, disk) -> obstacles.put(
                    name,
                    disk.path().isEmpty() && atTheStart.brokers().contains(disk.broker())
                            ? "the disks of " + disk + " could not be read, so their room is not known."
                            : "it would push " + disk + " past " + cluster.limit() + "."));
        }
        return batch;
    }

    /** A broker that had a limit, and does not answer now, is not taken to have room. */
    private Optional<Disk.Id> unread(Step step, Storage now) {
        return step.gains().stream()
                .map(gain -> gain.disk().broker())
                .filter(broker -> !now.brokers().contains(broker)
                        && atTheStart.disksOf(broker).stream()
                                .anyMatch(disk -> atTheStart.volumeOf(disk.id()).isPresent()))
                .map(Disk.Id::somewhereOn)
                .findFirst();
    }

    private Batch choose(Plan plan, ClusterState now, Function<Workload, List<Step>> kind, Choice choice) {
        Workload work = Workload.of(plan, now);
        Room room = new Room(now);
        Map<String, Disk.Id> refused = new HashMap<>();
        List<Step> steps = choice.among(kind.apply(work), step -> {
            Optional<Disk.Id> without = unread(step, now.storage()).or(() -> room.lacking(step));
            without.ifPresent(disk -> refused.put(step.move().name(), disk));
            return without.isEmpty() && room.admit(step);
        });
        return new Batch(steps, work.steered(), refused);
    }
}
