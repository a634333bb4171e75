package org.partitionlab.planner.internal.live;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.PlanFiles;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/**
 * One apply, from its start to its end, over any number of runs: its journal, and what that says of a cluster.
 *
 * @param targets the journal's plan, by partition name
 */
record Job(JobFiles files, Journal journal, Map<String, Move> targets) {

    /** Where a cluster stands with one move of the job. */
    enum Standing {
        DELETED,
        DONE,
        IN_FLIGHT,
        MOVING_ELSEWHERE,
        /** Not as planned, as far as can be seen. */
        AT_REST
    }

    Job(JobFiles files, Journal journal) {
        this(files, journal, new Plan(journal.plan()).byName());
    }

    /** The unfinished job of these files, if there is one. */
    static Optional<Job> open(JobFiles files, String clusterId) throws IOException {
        Optional<Journal> journal = Journal.read(files.journal());
        if (journal.isPresent() && !journal.get().clusterId().equals(clusterId)) {
            throw new LabException(files.journal() + " is from an unfinished apply on another cluster, "
                    + journal.get().clusterId() + ". Finish that one, or copy the plan under another name.");
        }
        return journal.map(found -> new Job(files, found));
    }

    /** The other unfinished jobs that this folder has for this cluster. */
    static List<Job> others(JobFiles files, String clusterId) throws IOException {
        List<Job> jobs = new ArrayList<>();
        for (JobFiles other : files.others()) {
            Journal.read(other.journal())
                    .filter(found -> found.clusterId().equals(clusterId))
                    .ifPresent(found -> jobs.add(new Job(other, found)));
        }
        return jobs;
    }

    void save() throws IOException {
        journal.write(files.journal());
    }

    void end() throws IOException {
        Files.deleteIfExists(files.journal());
    }

    /** Says where the way back is. */
    Optional<String> saveRollback() throws IOException {
        Plan wayBack = journal.wayBack();
        if (wayBack.moves().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of("The way back is saved in " + files.rollback() + "."
                + PlanFiles.saveRollback(files.rollback(), wayBack)
                        .map(earlier -> " The earlier file of that name is now " + earlier + ".")
                        .orElse(""));
    }

    Move target(String partition) {
        return requireNonNull(targets.get(partition));
    }

    /** Whether the topic is the one that the job began with, and not a later one of the same name. */
    boolean owns(String topic, ClusterState state) {
        String id = state.facts().topicIds().get(topic);
        return id != null && id.equals(journal.topicIds().getOrDefault(topic, id));
    }

    /** Whether the topic was deleted. One that merely cannot be described was not. */
    boolean hasLost(String topic, ClusterState state) {
        return !state.facts().hidden().containsKey(topic) && !owns(topic, state);
    }

    boolean isGone(Move move, ClusterState state) {
        return hasLost(move.topic(), state)
                || (owns(move.topic(), state) && state.find(move).isEmpty());
    }

    /** Ends a sentence on how the cluster is. */
    String exceptDeleted(ClusterState state) {
        List<String> gone = planWhere(move -> isGone(move, state)).topics();
        return Phrases.naming(", but for what was deleted (", gone, ")").orElse("");
    }

    /** Whether the plan is named as a rollback is, and is for this cluster: some partition of it is there. */
    boolean isRollbackFor(ClusterState state) {
        return files.isRollback() && !present(state).moves().isEmpty();
    }

    Standing standing(Move move, ClusterState state) {
        if (isGone(move, state)) {
            return Standing.DELETED;
        }
        return state.find(move)
                .filter(Partition::moving)
                .map(now -> aimsAt(now) ? Standing.IN_FLIGHT : Standing.MOVING_ELSEWHERE)
                .orElse(isDone(move, state) ? Standing.DONE : Standing.AT_REST);
    }

    /** Whether the partition is moving, or has moved, to the job's target. */
    boolean aimsAt(Partition partition) {
        Move move = targets.get(partition.name());
        return move != null && move.replicas().equals(partition.target());
    }

    /** The job's own moves that are in flight. */
    List<Move> inFlight(ClusterState state) {
        return state.layout().partitions().stream()
                .filter(partition -> partition.moving() && aimsAt(partition) && owns(partition.topic(), state))
                .map(partition -> target(partition.name()))
                .toList();
    }

    List<Move> inFlight(ClusterState state, Predicate<Move> test) {
        return inFlight(state).stream().filter(test).toList();
    }

    /** The plan, less the entries that are gone. */
    Plan present(ClusterState state) {
        return planWhere(move -> !isGone(move, state));
    }

    /** The entries of the plan that the cluster does not show yet, less those that are gone. */
    List<Move> unfinished(ClusterState state) {
        return planWhere(move -> !isGone(move, state) && !isDone(move, state)).moves();
    }

    private Plan planWhere(Predicate<Move> test) {
        return journal.wholePlan().where(test);
    }

    /** The job's replicas that are on their way to another disk. */
    List<DiskWish> betweenDisks(ClusterState state) {
        return journal.disks().stream()
                .filter(wish -> owns(wish.topic(), state)
                        && state.storage()
                                .destinationOf(wish.broker(), wish.topicPartition())
                                .isPresent())
                .toList();
    }

    /** Whether Kafka is copying anything for the job. */
    boolean isCopying(ClusterState state) {
        return !inFlight(state).isEmpty() || !betweenDisks(state).isEmpty();
    }

    /** The replicas that are not seen to be on their disks, of partitions that have their new lists. */
    List<DiskWish> misplaced(ClusterState state) {
        return journal.disks().stream()
                .filter(wish -> standing(target(wish.name()), state) == Standing.DONE
                        && !state.storage().fulfils(wish))
                .toList();
    }

    static boolean isDone(Move move, ClusterState state) {
        return state.find(move)
                .filter(now -> !now.moving() && now.replicas().equals(move.replicas()))
                .isPresent();
    }

    /** The moves that are done, and still wait for their election. */
    List<Move> unelected(ClusterState state) {
        return journal.elections().stream()
                .filter(move -> standing(move, state) == Standing.DONE
                        && state.partition(move).leader() != move.replicas().get(0))
                .toList();
    }
}
