package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** Gives an unfinished job up: cancels its moves in flight, and takes its throttles off. What has moved stays. */
public final class Abandon {

    private final Connection cluster;
    private final JobFiles files;
    private final Optional<Job> job;
    private final List<Job> others;
    private final ClusterState found;

    /** Reads the cluster and the journal, and changes nothing. The plan's own file is not needed. */
    public Abandon(Connection cluster, JobFiles files) throws IOException {
        this.cluster = cluster;
        this.files = files;
        List<Job> all = Job.others(files, cluster);
        // A rollback that was stopped before it had a journal has not ended the job that it undoes.
        job = Job.open(files, cluster)
                .or(() -> all.stream()
                        .filter(other -> other.files().isUndoneBy(files))
                        .findFirst());
        others = all.stream().filter(other -> !job.equals(Optional.of(other))).toList();
        found = LiveState.read(cluster);
    }

    /** What it would do; empty if there is no unfinished job. */
    public Optional<String> preview() {
        return job.map(
                open -> "This cancels " + Phrases.count(open.inFlight(found).size(), "move", "moves")
                        + " in flight, removes the job's throttles, and ends the job. What has moved stays.");
    }

    public Closing run() throws IOException {
        if (job.isEmpty()) {
            return new Closing(
                    true,
                    List.of("There is no unfinished job, since there is no " + files.journal()
                            + ". Nothing was changed."),
                    Closing.notesOn(found, true, others));
        }
        Job open = job.get();
        List<String> problems = new ArrayList<>();
        try {
            problems.addAll(cancel(cluster, open, partition -> true));
            if (problems.isEmpty()) {
                Throttles.lift(cluster, open, LiveState.read(cluster)).ifPresent(problems::add);
            } else {
                problems.add("Any throttle stays while a move is in flight.");
            }
        } catch (LabException e) {
            problems.add(e.getMessage() + " The job's throttles may be left.");
        }
        ClusterState now = LiveState.read(cluster);
        List<String> statements = new ArrayList<>(
                problems.isEmpty()
                        ? List.of("Abandoned. None of the job's moves is in flight, and none of its throttles is left.")
                        : problems);
        statements.addAll(whereThingsAre(open, now));
        open.saveRollback().ifPresent(statements::add);
        if (problems.isEmpty()) {
            open.end();
        }
        return new Closing(problems.isEmpty(), statements, Closing.notesOn(now, problems.isEmpty(), others));
    }

    /** Cancels those of the job's moves in flight that {@code wanted} picks. Says why any of them still moves. */
    static List<String> cancel(Connection cluster, Job job, Predicate<Partition> wanted) {
        Map<String, String> refusals = new HashMap<>();
        List<Move> moves = new ArrayList<>();
        for (Partition partition :
                job.inFlight(LiveState.read(cluster)).stream().filter(wanted).toList()) {
            if (partition.adding().containsAll(partition.isr())) {
                refusals.put(
                        partition.name(),
                        "only its new replicas are in sync, so cancelling its move could lose records.");
            } else {
                moves.add(job.target(partition.name()));
            }
        }
        moves.forEach(move -> job.journal().cancelled().add(move.name()));
        try {
            job.save();
        } catch (IOException fullOrReadOnly) {
            // Cancelling matters more. The note only lets a later run restore the lists' order, should this one be
            // killed.
        }
        for (List<Move> some : Batches.of(moves, Batches.MOST_PARTITIONS)) {
            cluster.reassign(some.stream().collect(Collectors.toMap(Move::topicPartition, move -> Optional.empty())))
                    .forEach((partition, error) -> refusals.put(
                            partition.toString(),
                            "its move was not cancelled: " + cluster.causeOf(Request.REASSIGN, error)));
        }
        Map<String, Move> origins = new Plan(job.journal().rollback()).byName();
        ClusterState now = Settling.settled(
                () -> LiveState.read(cluster),
                state -> moves.stream()
                        .flatMap(move -> state.layout().find(move.topic(), move.partition()).stream())
                        .allMatch(partition -> refusals.containsKey(partition.name())
                                || !showsBothLists(
                                        partition,
                                        origins.get(partition.name()),
                                        job.target(partition.name()).replicas())));
        restoreOrder(cluster, job, now);
        return Closing.byReason(
                job.inFlight(now).stream()
                        .filter(wanted)
                        .map(partition -> job.target(partition.name()))
                        .toList(),
                move -> refusals.getOrDefault(move.name(), "it is still moving."));
    }

    /** A broker that has not heard of the cancellation yet still shows the new replicas beside the old. */
    private static boolean showsBothLists(Partition partition, @Nullable Move was, List<Integer> target) {
        return partition.replicas().size() > target.size()
                && partition.replicas().subList(0, target.size()).equals(target)
                && was != null
                && !was.replicas().containsAll(partition.replicas());
    }

    /**
     * Kafka's cancel gives the old brokers back in the order of the move's list, which can change the preferred leader.
     */
    private static void restoreOrder(Connection cluster, Job job, ClusterState now) {
        Set<String> cancelled = Set.copyOf(job.journal().cancelled());
        List<Move> reordered = Stream.concat(job.journal().rollback().stream(), job.journal().detours().stream())
                .filter(was -> cancelled.contains(was.name()))
                .filter(was ->
                        !job.isGone(was, now) && !Job.isDone(job.target(was.name()), now) && !Job.isDone(was, now))
                .filter(was -> Job.isDone(asCancelled(was, job.target(was.name())), now))
                .toList();
        for (List<Move> some : Batches.of(reordered, Batches.MOST_PARTITIONS)) {
            Map<TopicPartition, Optional<NewPartitionReassignment>> lists = new HashMap<>();
            some.forEach(
                    was -> lists.put(was.topicPartition(), Optional.of(new NewPartitionReassignment(was.replicas()))));
            Set<TopicPartition> refused = cluster.reassign(lists).keySet();
            Settling.settled(
                    () -> LiveState.read(cluster),
                    state -> some.stream()
                            .allMatch(was -> refused.contains(was.topicPartition())
                                    || !Job.isDone(asCancelled(was, job.target(was.name())), state)));
        }
    }

    private static Move asCancelled(Move was, Move target) {
        return new Move(
                was.topic(),
                was.partition(),
                Stream.concat(
                                target.replicas().stream().filter(was.replicas()::contains),
                                was.replicas().stream().sorted())
                        .distinct()
                        .toList());
    }

    private static List<String> whereThingsAre(Job job, ClusterState now) {
        Map<String, List<String>> places = new LinkedHashMap<>();
        for (Move was : job.journal().rollback()) {
            String place = job.isGone(was, now)
                    ? "Deleted"
                    : Job.isDone(job.target(was.name()), now)
                            ? "Already moved"
                            : Job.isDone(was, now) ? "As before the job" : "Neither as before nor as planned";
            places.computeIfAbsent(place, unused -> new ArrayList<>()).add(was.name());
        }
        return places.entrySet().stream()
                .map(place ->
                        place.getKey() + " (" + place.getValue().size() + "): " + Phrases.some(place.getValue()) + ".")
                .toList();
    }
}
