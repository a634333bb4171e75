package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** Gives an unfinished job up: cancels its moves in flight, and takes its throttles off. What has moved stays. */
final class Abandon {

    private final LiveCluster cluster;
    private final JobFiles files;
    private final Optional<Job> job;
    private final List<Job> others;
    private final ClusterState found;

    /** Reads the cluster and the journal, and changes nothing. The plan's own file is not needed. */
    Abandon(LiveCluster cluster, JobFiles files) throws IOException {
        this.cluster = cluster;
        this.files = files;
        List<Job> all = Job.others(files, cluster.requests().id());
        // A rollback that was stopped before it had a journal has not ended the job that it undoes.
        job = Job.open(files, cluster.requests().id())
                .or(() -> all.stream()
                        .filter(other -> other.files().isUndoneBy(files))
                        .findFirst());
        others = all.stream().filter(other -> !job.equals(Optional.of(other))).toList();
        found = cluster.state();
    }

    /** What it would do; empty if there is no unfinished job. */
    Optional<String> preview() {
        return job.map(open -> "This cancels "
                + Phrases.count(
                        (long) open.inFlight(found).size()
                                + open.betweenDisks(found).size(),
                        "move",
                        "moves") + " in flight, removes the job's throttles, and ends the job. What has moved stays.");
    }

    Closing run() throws IOException {
        if (job.isEmpty()) {
            String none = "There is no unfinished job, since there is no " + files.journal() + ". Nothing was changed.";
            return new Closing(true, List.of(none), Closing.notesOn(found, true, others));
        }
        Job open = job.get();
        List<String> problems = new ArrayList<>();
        try {
            problems.addAll(cancel(cluster, open, move -> true));
            problems.addAll(DiskMover.cancel(cluster, open, wish -> true));
            if (problems.isEmpty()) {
                cluster.liftThrottles(open, cluster.state()).ifPresent(problems::add);
            } else {
                problems.add("Any throttle stays while a move is in flight.");
            }
        } catch (LabException e) {
            problems.add(e.getMessage() + " The job's throttles may be left.");
        }
        ClusterState now = cluster.state();
        if (problems.isEmpty()) {
            unseenDisks(open, now).ifPresent(problems::add);
        }
        boolean ended = problems.isEmpty();
        String done = "Abandoned. None of the job's moves is in flight, and none of its throttles is left.";
        List<String> statements = new ArrayList<>(ended ? List.of(done) : problems);
        statements.addAll(whereThingsAre(open, now));
        open.saveRollback().ifPresent(statements::add);
        if (ended) {
            open.end();
        }
        return new Closing(ended, statements, Closing.notesOn(now, ended, others));
    }

    /** A broker that starts again goes on with its moves between disks. */
    private static Optional<String> unseenDisks(Job job, ClusterState now) {
        Set<Integer> unseen =
                new TreeSet<>(shifts(job).stream().map(DiskWish::broker).toList());
        unseen.removeAll(now.storage().brokers());
        return Phrases.naming(
                "Broker ",
                unseen,
                " is down or does not list its disks, so a move between them may be left. Run this again when that has"
                        + " changed. For a broker that is gone for good, delete "
                        + job.files().journal() + ".");
    }

    /** Where the replicas were that the job moves to another disk of their broker. */
    private static List<DiskWish> shifts(Job job) {
        return job.journal().wayBack().disks().stream()
                .filter(was -> job.target(was.name()).replicas().contains(was.broker()))
                .toList();
    }

    /** Cancels those of the job's moves in flight that {@code wanted} picks. Says why any of them still moves. */
    static List<String> cancel(LiveCluster cluster, Job job, Predicate<Move> wanted) {
        Map<String, String> refusals = new HashMap<>();
        List<Move> moves = new ArrayList<>();
        ClusterState before = cluster.state();
        for (Move move : job.inFlight(before, wanted)) {
            Partition partition = before.partition(move);
            if (partition.adding().containsAll(partition.isr())) {
                refusals.put(
                        move.name(), "only its new replicas are in sync, so cancelling its move could lose records.");
            } else {
                moves.add(move);
            }
        }
        moves.forEach(move -> job.journal().cancelled().add(move.name()));
        try {
            job.save();
        } catch (IOException fullOrReadOnly) {
            // Cancelling matters more. The note only lets a later run restore the lists' order after a kill.
        }
        for (List<Move> some : Batches.of(moves, Batches.MOST_PARTITIONS)) {
            cluster.requests()
                    .cancel(some)
                    .forEach((name, error) -> refusals.put(name, "its move was not cancelled: " + error.cause()));
        }
        Map<String, Move> origins = new Plan(job.journal().rollback()).byName();
        ClusterState now = cluster.settled(state -> moves.stream()
                .filter(move -> !refusals.containsKey(move.name()))
                .noneMatch(move -> showsBothLists(state, origins.get(move.name()), move)));
        restoreOrder(cluster, job, now);
        return Closing.byReason(
                job.inFlight(now, wanted), move -> refusals.getOrDefault(move.name(), "it is still moving."));
    }

    /** A broker that has not heard of the cancellation yet still shows the new replicas beside the old. */
    private static boolean showsBothLists(ClusterState state, @Nullable Move was, Move move) {
        List<Integer> shown = state.find(move).map(Partition::replicas).orElse(List.of());
        return shown.size() > move.replicas().size()
                && Collections.indexOfSubList(shown, move.replicas()) == 0
                && was != null
                && !was.replicas().containsAll(shown);
    }

    /** Kafka's cancel gives the old brokers back in the new list's order, which can change the preferred leader. */
    private static void restoreOrder(LiveCluster cluster, Job job, ClusterState now) {
        Set<String> cancelled = Set.copyOf(job.journal().cancelled());
        List<Move> reordered = job.journal()
                .origins()
                .filter(was -> cancelled.contains(was.name()) && Place.of(was, job, now) == Place.NEITHER)
                .filter(was -> isAsCancelled(was, job, now))
                .toList();
        for (List<Move> some : Batches.of(reordered, Batches.MOST_PARTITIONS)) {
            Set<String> refused = cluster.requests().reassign(some).keySet();
            cluster.settled(state ->
                    some.stream().allMatch(was -> refused.contains(was.name()) || !isAsCancelled(was, job, state)));
        }
    }

    private static boolean isAsCancelled(Move was, Job job, ClusterState state) {
        Stream<Integer> kept = job.target(was.name()).replicas().stream().filter(was.replicas()::contains);
        List<Integer> list =
                Stream.concat(kept, was.replicas().stream().sorted()).distinct().toList();
        return Job.isDone(new Move(was.topic(), was.partition(), list), state);
    }

    /** Where a partition is, between the list that it had and the job's target. */
    private enum Place {
        DELETED("Deleted"),
        MOVED("Already moved"),
        AS_BEFORE("As before the job"),
        NEITHER("Neither as before nor as planned");

        final String heading;

        Place(String heading) {
            this.heading = heading;
        }

        static Place of(Move was, Job job, ClusterState now) {
            return switch (job.standing(job.target(was.name()), now)) {
                case DELETED -> DELETED;
                case DONE -> MOVED;
                case AT_REST, IN_FLIGHT, MOVING_ELSEWHERE -> Job.isDone(was, now) ? AS_BEFORE : NEITHER;
            };
        }
    }

    private static List<String> whereThingsAre(Job job, ClusterState now) {
        List<String> lines = new ArrayList<>(Closing.grouped(
                job.journal().rollback(),
                Move::name,
                was -> Place.of(was, job, now),
                (place, names) -> place.heading + " (" + names.size() + "): " + Phrases.some(names) + "."));
        lines.addAll(Closing.grouped(
                shifts(job).stream()
                        .filter(was -> job.owns(was.topic(), now)
                                && now.storage()
                                        .diskOf(was.broker(), was.topicPartition())
                                        .isPresent())
                        .toList(),
                DiskWish::replica,
                was -> now.storage().homeOf(was.broker(), was.topicPartition()).equals(was.disk()),
                (stayed, names) -> (stayed ? "Still on its old disk (" : "Already on another disk (") + names.size()
                        + "): " + Phrases.some(names) + "."));
        return lines;
    }
}
