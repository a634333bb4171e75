package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.LogDirCheck;
import org.partitionlab.planner.internal.check.LoweredFactors;
import org.partitionlab.planner.internal.check.PlanCheck;
import org.partitionlab.planner.internal.check.RackRule;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Finding;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** Decides whether an apply may begin, and on which terms. It reads, and changes nothing. */
final class ApplyGate {

    private final Job job;
    private final boolean resumes;
    private final List<Job> replaced = new ArrayList<>();
    private final List<Job> others = new ArrayList<>();
    private final ClusterState found;
    private final List<Finding> findings = new ArrayList<>();

    /** With no {@code text}, the plan is the one in the journal. */
    ApplyGate(Connection cluster, @Nullable PlanText text, JobFiles files, boolean allowRackClashes)
            throws IOException {
        Optional<Job> earlier = Job.open(files, cluster);
        List<Move> moves = text != null
                ? text.plan().moves()
                : earlier.orElseThrow(() -> new LabException("There is no file " + files.journal() + "."))
                        .journal()
                        .plan();
        resumes = earlier.filter(open -> open.journal().plan().equals(moves)).isPresent();
        job = resumes ? earlier.orElseThrow() : new Job(files, Journal.of(cluster.clusterId(), moves));
        earlier.filter(open -> !resumes).ifPresent(replaced::add);
        boolean undoes = false;
        for (Job other : Job.others(files, cluster)) {
            if (other.files().isUndoneBy(files)
                    || new Plan(other.journal().rollback()).moves().equals(moves)) {
                undoes = true;
                replaced.add(other);
                other.journal().topicIds().forEach(job.journal().topicIds()::putIfAbsent);
            } else {
                others.add(other);
            }
        }
        found = LiveState.read(cluster);
        refuseOtherMoves();
        if (text != null) {
            findings.addAll(text.findings());
            findings.addAll(LogDirCheck.forApply(text.logDirs(), found));
        }
        // A partition is taken for deleted, and not for a slip, only if it is known to have existed.
        Set<String> existed = Stream.concat(replaced.stream(), earlier.stream())
                .flatMap(old -> old.journal().plan().stream())
                .map(Move::name)
                .collect(Collectors.toSet());
        boolean ownRollback = files.isRollback() && moves.stream().anyMatch(move -> !job.isGone(move, found));
        check(resumes || undoes, move -> ownRollback || existed.contains(move.name()));
        ClusterState state = atRest(found);
        Plan present = job.present(state);
        findings.addAll(
                0,
                LoweredFactors.of(present, state.layout()).stream()
                        .map(fall -> Finding.warning("", fall))
                        .toList());
        // A job that has begun was agreed to, and a rollback only restores what there was.
        if (!allowRackClashes && !resumes && !undoes && !ownRollback) {
            new RackRule(state.racks(), state)
                    .objectionTo(present, state.layout())
                    .ifPresent(objection -> findings.add(Finding.error("", objection)));
        }
    }

    Job job() {
        return job;
    }

    boolean resumes() {
        return resumes;
    }

    /** The unfinished jobs that this one ends: the one that it rolls back, or an earlier plan of the same name. */
    List<Job> replaced() {
        return replaced;
    }

    /** The folder's other unfinished jobs. They stay so. */
    List<Job> others() {
        return others;
    }

    ClusterState found() {
        return found;
    }

    List<Finding> findings() {
        return findings;
    }

    ClusterState atRest(ClusterState state) {
        Map<String, Move> known = new HashMap<>();
        Stream.of(others, replaced, List.of(job))
                .flatMap(List::stream)
                .forEach(any -> Stream.concat(any.journal().rollback().stream(), any.journal().detours().stream())
                        .filter(was -> state.layout()
                                .find(was.topic(), was.partition())
                                .filter(any::aimsAt)
                                .isPresent())
                        .forEach(was -> known.put(was.name(), was)));
        return AtRest.of(state, known);
    }

    /**
     * The cluster at rest as it was found, since the question may have been open for long, and later changes were not
     * agreed to. Only a replaced job's moves are taken from {@code later}: each was cancelled, or has ended meanwhile.
     */
    ClusterState agreed(ClusterState later) {
        ClusterState before = atRest(found);
        List<Partition> partitions = before.layout().partitions().stream()
                .map(was -> {
                    Partition seen = found.layout().partition(was.topic(), was.number());
                    return seen.moving() && !job.aimsAt(seen)
                            ? later.layout()
                                    .find(was.topic(), was.number())
                                    .filter(now -> !now.moving())
                                    .orElse(was)
                            : was;
                })
                .toList();
        return before.withLayout(new Layout(before.layout().brokers(), partitions));
    }

    /** A job that has begun must not be trapped: it does the moves that it can, and leaves out those that it cannot. */
    private void check(boolean begun, Predicate<Move> existed) {
        ClusterState state = atRest(found);
        Map<String, Move> origins = new Plan(job.journal().rollback()).byName();
        Set<String> gone = new TreeSet<>();
        for (Move move : job.journal().plan()) {
            if (existed.test(move) && job.isGone(move, state)) {
                gone.add(move.topic());
            } else if (!Job.isDone(move, state)) {
                PlanCheck.of(move, state)
                        .forEach(finding -> findings.add(
                                begun && finding.fatal()
                                        ? Finding.warning(move.name(), "it cannot move now: " + finding.message())
                                        : finding));
                Move was = origins.get(move.name());
                boolean movedByOthers = resumes
                        ? was == null || !Job.isDone(was, state)
                        : begun
                                && state.layout()
                                        .find(move.topic(), move.partition())
                                        .filter(now -> replaced.stream().noneMatch(old -> old.aimsAt(now)))
                                        .isPresent();
                if (movedByOthers) {
                    state.layout()
                            .find(move.topic(), move.partition())
                            .ifPresent(now -> findings.add(Finding.warning(
                                    move.name(),
                                    "somebody has moved it to " + now.replicas() + " meanwhile. This run moves it to "
                                            + move.replicas() + ".")));
                }
            }
        }
        if (!gone.isEmpty()) {
            findings.add(Finding.warning("", "Left out, because they were deleted: " + Phrases.some(gone) + "."));
        }
        Set<String> journalled = Stream.of(others, replaced, List.of(job))
                .flatMap(List::stream)
                .flatMap(any -> any.journal().rollback().stream())
                .map(Move::name)
                .collect(Collectors.toSet());
        job.inFlight(found).stream()
                .filter(partition -> !journalled.contains(partition.name()))
                .forEach(partition -> findings.add(Finding.warning(
                        partition.name(),
                        "it is moving already, and Kafka no longer knows the order of its old list."
                                + " The rollback puts its present leader first.")));
        found.warnings().forEach(warning -> findings.add(Finding.warning("", warning)));
    }

    private void refuseOtherMoves() {
        List<Partition> foreign = found.layout().partitions().stream()
                .filter(partition -> partition.moving()
                        && !job.aimsAt(partition)
                        && replaced.stream().noneMatch(old -> old.aimsAt(partition)))
                .toList();
        if (!foreign.isEmpty()) {
            throw new LabException("A reassignment to another target is running for "
                    + Phrases.some(foreign.stream().map(Partition::name).toList()) + ". "
                    + others.stream()
                            .filter(other -> foreign.stream().anyMatch(other::aimsAt))
                            .findFirst()
                            .map(other -> "It belongs to an unfinished apply. "
                                    + other.files().howToEnd())
                            .orElse("Wait for it, or cancel it with kafka-reassign-partitions.sh --cancel."));
        }
    }
}
