package org.partitionlab.planner.internal.live;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.LogDirCheck;
import org.partitionlab.planner.internal.check.LoweredFactors;
import org.partitionlab.planner.internal.check.PlanCheck;
import org.partitionlab.planner.internal.check.RackRule;
import org.partitionlab.planner.internal.check.StorageCheck;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Finding;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.support.internal.Phrases;

/** Decides whether an apply may begin. It neither reads nor changes anything. */
final class ApplyGate {

    private ApplyGate() {}

    enum Verdict {
        /** A reassignment to another target is running. The one finding says so. */
        BUSY,
        /** A finding is fatal. */
        UNSAFE,
        /** There is nothing to move or to elect, and no job to end. */
        NEEDLESS,
        ALLOWED
    }

    record Decision(Verdict verdict, List<Finding> findings) {
        List<String> errors() {
            return findings.stream().filter(Finding::fatal).map(Finding::text).toList();
        }
    }

    /** With no {@code text}, the plan is the one in the journal. */
    static Decision decide(Jobs jobs, @Nullable PlanText text, ClusterState found, boolean allowRackClashes) {
        Optional<String> busy = otherMoves(jobs, found).or(() -> otherMovesBetweenDisks(jobs, found));
        if (busy.isPresent()) {
            return new Decision(Verdict.BUSY, List.of(Finding.error("", busy.get())));
        }
        Job job = jobs.own();
        ClusterState state = jobs.atRest(found);
        List<Finding> findings =
                new ArrayList<>(Finding.warnings(LoweredFactors.of(job.present(state), state.layout())));
        if (text != null) {
            findings.addAll(text.findings());
        }
        List<Finding> aboutDisks = new ArrayList<>(LogDirCheck.forApply(job.present(state), state));
        aboutDisks.addAll(StorageCheck.of(Workload.of(job.present(state), state), state));
        aboutDisks.forEach(finding -> findings.add(weighed(finding, jobs.start())));
        findings.addAll(Finding.warnings(StorageCheck.unusedCapacities(state, List.of())));
        findings.addAll(aboutMoves(jobs, state));
        findings.addAll(aboutTakingOver(jobs, found));
        findings.addAll(Finding.warnings(found.warnings()));
        // A job that has begun was agreed to, and a rollback only restores what there was.
        if (jobs.start() == Jobs.Start.NEW && !allowRackClashes) {
            new RackRule(state.racks(), state)
                    .objectionTo(job.present(state), state.layout())
                    .ifPresent(objection -> findings.add(Finding.error("", objection)));
        }
        if (findings.stream().anyMatch(Finding::fatal)) {
            return new Decision(Verdict.UNSAFE, findings);
        }
        boolean needless = jobs.start() != Jobs.Start.RESUMES
                && jobs.replaced().isEmpty()
                && job.unfinished(found).isEmpty()
                && job.misplaced(found).isEmpty()
                && job.present(found).elections(found.layout()).isEmpty();
        return new Decision(needless ? Verdict.NEEDLESS : Verdict.ALLOWED, findings);
    }

    private static List<Finding> aboutMoves(Jobs jobs, ClusterState state) {
        Job job = jobs.own();
        // A partition is taken for deleted, and not for a slip, only if it is known to have existed.
        boolean allExisted = jobs.start() == Jobs.Start.RESUMES || job.isRollbackFor(state);
        Set<String> existed = namesIn(jobs.replaced().stream(), Journal::plan);
        Map<String, Move> origins = new Plan(job.journal().rollback()).byName();
        List<Finding> findings = new ArrayList<>();
        Set<String> gone = new TreeSet<>();
        for (Move move : job.journal().plan()) {
            if (job.isGone(move, state) && (allExisted || existed.contains(move.name()))) {
                gone.add(move.topic());
            } else if (!Job.isDone(move, state)) {
                PlanCheck.of(move, state).forEach(finding -> findings.add(weighed(finding, jobs.start())));
                state.find(move)
                        .filter(now -> wasMovedByOthers(now, origins.get(move.name()), jobs))
                        .map(now -> "somebody has moved it to " + now.replicas() + " meanwhile. This run moves it to "
                                + move.replicas() + ".")
                        .ifPresent(moved -> findings.add(Finding.warning(move.name(), moved)));
            }
        }
        Phrases.naming("Left out, because they were deleted: ", gone, ".")
                .ifPresent(left -> findings.add(Finding.warning("", left)));
        return findings;
    }

    /** A job that has begun must not be trapped: it does the moves that it can, and leaves out those that it cannot. */
    private static Finding weighed(Finding finding, Jobs.Start start) {
        return switch (start) {
            case NEW, ROLLS_BACK -> finding;
            case UNDOES, RESUMES ->
                finding.fatal()
                        ? Finding.warning(
                                finding.subject(),
                                (finding.subject().isEmpty() ? "" : "it cannot move now: ") + finding.message())
                        : finding;
        };
    }

    private static boolean wasMovedByOthers(Partition now, @Nullable Move origin, Jobs jobs) {
        return switch (jobs.start()) {
            case NEW, ROLLS_BACK -> false;
            case UNDOES -> !jobs.replacedAimsAt(now);
            case RESUMES -> !Move.of(now).equals(origin);
        };
    }

    private static List<Finding> aboutTakingOver(Jobs jobs, ClusterState found) {
        Set<String> journalled = namesIn(jobs.all(), Journal::rollback);
        String warning = "it is moving already, and Kafka no longer knows the order of its old list."
                + " The rollback puts its present leader first.";
        return jobs.own().inFlight(found).stream()
                .filter(move -> !journalled.contains(move.name()))
                .map(move -> Finding.warning(move.name(), warning))
                .toList();
    }

    private static Set<String> namesIn(Stream<Job> jobs, Function<Journal, List<Move>> part) {
        return jobs.flatMap(job -> part.apply(job.journal()).stream())
                .map(Move::name)
                .collect(Collectors.toSet());
    }

    /** Asking for another disk would cancel it. */
    private static Optional<String> otherMovesBetweenDisks(Jobs jobs, ClusterState found) {
        Set<String> replaced = jobs.replaced().stream()
                .flatMap(old -> old.betweenDisks(found).stream())
                .map(DiskWish::replica)
                .collect(Collectors.toSet());
        List<String> foreign = jobs.own().betweenDisks(found).stream()
                .filter(wish ->
                        jobs.start() != Jobs.Start.RESUMES && !found.storage().isFulfilling(wish))
                .map(DiskWish::replica)
                .filter(replica -> !replaced.contains(replica))
                .toList();
        return Phrases.naming(
                "A move to another disk is running for ",
                foreign,
                ". Wait for it, or cancel it with the command that began it.");
    }

    private static Optional<String> otherMoves(Jobs jobs, ClusterState found) {
        List<Partition> foreign = found.layout().partitions().stream()
                .filter(partition ->
                        partition.moving() && !jobs.own().aimsAt(partition) && !jobs.replacedAimsAt(partition))
                .toList();
        String wayOn = jobs.others().stream()
                .filter(other -> foreign.stream().anyMatch(other::aimsAt))
                .findFirst()
                .map(other ->
                        "It belongs to an unfinished apply. " + other.files().howToEnd())
                .orElse("Wait for it, or cancel it with kafka-reassign-partitions.sh --cancel.");
        List<String> names = foreign.stream().map(Partition::name).toList();
        return Phrases.naming("A reassignment to another target is running for ", names, ". " + wayOn);
    }
}
