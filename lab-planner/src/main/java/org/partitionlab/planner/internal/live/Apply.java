package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.partitionlab.planner.internal.check.HealthReport;
import org.partitionlab.planner.internal.check.LogDirCheck;
import org.partitionlab.planner.internal.check.LoweredFactors;
import org.partitionlab.planner.internal.check.PlanCheck;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** Carries a plan out, in a way that can be killed at any moment and then finished or abandoned. */
final class Apply {

    private final LiveCluster cluster;
    private final Jobs jobs;
    private final Job job;
    private final ClusterState found;
    final ApplyGate.Decision decision;

    /**
     * Reads the cluster and the folder's journals, and changes nothing.
     *
     * @param text null for the plan that the journal holds
     * @throws LabException if the journal is another cluster's
     */
    Apply(LiveCluster cluster, @Nullable PlanText text, JobFiles files, boolean allowRackClashes) throws IOException {
        this.cluster = cluster;
        String id = cluster.requests().id();
        Optional<Job> earlier = Job.open(files, id);
        Job fresh = text != null
                ? new Job(files, Journal.of(id, text.plan()))
                : earlier.orElseThrow(() -> new LabException("There is no file " + files.journal() + "."));
        List<Job> beside = Job.others(files, id);
        found = cluster.state();
        jobs = Jobs.of(fresh, earlier, beside, found);
        job = jobs.own();
        decision = ApplyGate.decide(jobs, text, found, allowRackClashes);
    }

    /** The rate for a user who has given none. */
    ThrottleChoice defaultThrottle() {
        return jobs.start() == Jobs.Start.RESUMES
                ? new ThrottleChoice(BrokerThrottles.rateOf(job, found), ThrottleChoice.Reason.AS_BEFORE)
                : ThrottleChoice.forNew(work());
    }

    /** What is left to copy. */
    Workload work() {
        ClusterState state = jobs.atRest(found);
        return Workload.of(job.present(state), state);
    }

    /** What a run would do. */
    String preview() {
        StringBuilder text = new StringBuilder();
        for (Job old : jobs.replaced()) {
            text.append("The unfinished job of " + old.files().journal() + " is abandoned first.\n");
        }
        for (Job other : jobs.others()) {
            text.append("The unfinished job of " + other.files().journal()
                    + " loses its throttles, and stays unfinished.\n");
        }
        ClusterState state = jobs.atRest(found);
        text.append(jobs.start() == Jobs.Start.RESUMES ? "Resuming an unfinished apply. What is left:\n" : "");
        text.append(PlanSummary.of(job.present(state), state));
        // Many warnings may have pushed these off the screen, and the question comes next.
        LoweredFactors.of(job.present(state), state.layout()).forEach(fall -> text.append(fall + "\n"));
        HealthReport.clusterThrottle(state).ifPresent(rate -> text.append(rate + "\n"));
        return text.toString();
    }

    /**
     * Does the job, and tells {@code say} each step.
     *
     * @throws LabException before anything is changed, unless the gate allows it
     */
    Closing run(Pace pace, Consumer<String> say, ProgressBar progress) throws IOException {
        return switch (decision.verdict()) {
            case BUSY, UNSAFE ->
                throw new LabException(
                        "The plan is not safe, and nothing was changed. " + Phrases.some(decision.errors()));
            case NEEDLESS ->
                Closing.ended(
                        "The cluster is already as the plan has it" + job.exceptDeleted(found) + ".", jobs, found);
            case ALLOWED -> carryOut(pace, say, progress);
        };
    }

    private Closing carryOut(Pace pace, Consumer<String> say, ProgressBar progress) throws IOException {
        if (!Files.isWritable(job.files().folder())) {
            throw new LabException(
                    "The plan's folder is read-only, and apply keeps its journal there. Nothing was changed."
                            + " Copy the plan to another folder.");
        }
        List<String> problems = new ArrayList<>();
        try {
            problems.addAll(makeWay(pace, say));
        } catch (LabException e) {
            problems.add(e.getMessage() + " The earlier job is not ended, and this one has not begun.");
        }
        if (!problems.isEmpty()) {
            return new Closing(false, problems, List.of());
        }

        ClusterState start = cluster.state();
        ClusterState agreed = jobs.agreed(found, start);
        begin(agreed, pace, say);

        Mover mover = new Mover(cluster, job, agreed, pace, progress);
        try (progress) {
            if (pace.throttle().isEmpty()) {
                cluster.liftThrottles(job, start);
            }
            mover.run(start);
        } catch (LabException e) {
            problems.add(String.valueOf(e.getMessage()));
        }
        try {
            return close(problems, mover);
        } catch (LabException e) {
            problems.add(String.valueOf(e.getMessage()));
            problems.add("So it is not known what has moved, or which throttle is left.");
            return new Closing(false, problems.stream().distinct().toList(), List.of());
        }
    }

    /** Ends what the replaced jobs have in flight, and takes all other jobs' throttles off. Says what prevents that. */
    private List<String> makeWay(Pace pace, Consumer<String> say) throws IOException {
        Set<Move> planned = Set.copyOf(job.journal().plan());
        Set<DiskWish> wished = Set.copyOf(job.journal().disks());
        for (Job old : jobs.replaced()) {
            List<String> stuck = new ArrayList<>(Abandon.cancel(cluster, old, move -> !planned.contains(move)));
            stuck.addAll(DiskMover.cancel(cluster, old, wish -> !wished.contains(wish)));
            if (!stuck.isEmpty()) {
                return stuck;
            }
            ClusterState now = cluster.state();
            if (pace.throttle().isPresent() && old.isCopying(now)) {
                handOverLists(old, now);
            } else {
                cluster.liftThrottles(old, now);
            }
            // The rates that are left, for moves that go on or on a broker that is down, become this job's to remove.
            old.journal().brokerThrottles().forEach(job.journal().brokerThrottles()::putIfAbsent);
            job.journal().anyRate().addAll(old.journal().anyRate());
            job.journal().diskThrottles().addAll(old.journal().diskThrottles());
            job.journal().rates().addAll(0, old.journal().rates());
        }
        for (Job other : jobs.others()) {
            cluster.liftThrottles(other, cluster.state())
                    .ifPresent(left -> say.accept(other.files().journal() + ": " + left));
        }
        return List.of();
    }

    /** A move that this job takes over stays throttled all the time. */
    private void handOverLists(Job old, ClusterState now) throws IOException {
        ClusterState before = jobs.atRest(now);
        for (String topic : List.copyOf(old.journal().topicThrottles().keySet())) {
            if (old.owns(topic, now)) {
                List<Move> kept = old.inFlight(now, move -> move.topic().equals(topic));
                new TopicThrottles(cluster, old).cover(topic, kept, before);
            }
        }
        old.journal().topicThrottles().forEach(job.journal().topicThrottles()::putIfAbsent);
        job.journal().overwritten().addAll(old.journal().overwritten());
    }

    private void begin(ClusterState agreed, Pace pace, Consumer<String> say) throws IOException {
        Journal journal = job.journal();
        for (String topic : new Plan(journal.plan()).topics()) {
            if (!agreed.facts().hidden().containsKey(topic)) {
                journal.topicIds().putIfAbsent(topic, agreed.facts().topicIds().getOrDefault(topic, ""));
            }
        }
        Set<String> known = new Plan(journal.rollback()).byName().keySet();
        Set<Move> origins = journal.origins().collect(Collectors.toSet());
        Plan present = job.present(agreed);
        present.changesTo(agreed.layout()).rollback(agreed.layout()).moves().stream()
                .filter(was -> !origins.contains(was))
                .forEach(was -> (known.contains(was.name()) ? journal.detours() : journal.rollback()).add(was));
        Set<String> placed =
                journal.rollbackDisks().stream().map(DiskWish::replica).collect(Collectors.toSet());
        present.disksBefore(agreed).stream()
                .filter(was -> !placed.contains(was.replica()))
                .forEach(journal.rollbackDisks()::add);
        Set<Move> elected = Set.copyOf(journal.elections());
        present.elections(agreed.layout()).stream()
                .filter(move -> !elected.contains(move))
                .forEach(journal.elections()::add);
        Long rate = pace.throttle().orElse(0);
        journal.rates().remove(rate);
        journal.rates().add(rate);

        job.saveRollback().ifPresent(say);
        job.save();
        for (Job old : jobs.replaced()) {
            if (!old.files().equals(job.files())) {
                old.end();
            }
        }
    }

    private Closing close(List<String> stopped, Mover mover) throws IOException {
        Map<String, String> obstacles = mover.obstacles;
        ClusterState moved = cluster.settled(state -> !stopped.isEmpty()
                || (mover.shows(job.journal().plan(), state)
                        && job.unelected(state).stream().map(Move::name).allMatch(obstacles::containsKey)));
        boolean moving = job.isCopying(moved);
        Optional<String> throttleLeft =
                moving ? Closing.throttleThatStays(job, moved) : cluster.liftThrottles(job, moved);
        ClusterState now = moving ? moved : cluster.state();

        List<String> problems = new ArrayList<>(
                Closing.byReason(job.unfinished(now), move -> whyNotDone(move, now, obstacles, !stopped.isEmpty())));
        problems.addAll(Closing.byReason(job.unelected(now), move -> whyNotElected(move, now, obstacles)));
        problems.addAll(
                Closing.byReason(job.misplaced(now), DiskWish::replica, wish -> whyNotPlaced(wish, now, obstacles)));
        if (problems.isEmpty() && throttleLeft.isEmpty()) {
            job.end();
            String done = "Done. The cluster is as the plan has it" + job.exceptDeleted(now);
            return Closing.ended(done + ", and none of the job's throttles is left.", jobs, now);
        }
        if (problems.isEmpty()) {
            problems.add("The replicas are as the plan has them" + job.exceptDeleted(now) + ".");
        }
        problems.addAll(0, stopped);
        problems.add(throttleLeft.orElse("None of the job's throttles is left."));
        return new Closing(false, problems, Closing.notesOn(now, !moving && throttleLeft.isEmpty(), jobs.others()));
    }

    private String whyNotDone(Move move, ClusterState now, Map<String, String> obstacles, boolean stopped) {
        Optional<String> fault =
                PlanCheck.obstacle(move, now).or(() -> Optional.ofNullable(obstacles.get(move.name())));
        return switch (job.standing(move, now)) {
            case IN_FLIGHT -> "in flight" + fault.map(why -> ", but " + why).orElse(", and Kafka goes on with it.");
            case MOVING_ELSEWHERE -> "somebody is moving it elsewhere.";
            case AT_REST, DONE, DELETED ->
                fault.map(why -> "not moved: " + why)
                        .orElse(stopped ? "not as planned yet." : "somebody has changed it during this run.");
        };
    }

    private static String whyNotPlaced(DiskWish wish, ClusterState now, Map<String, String> obstacles) {
        if (now.storage().isFulfilling(wish)) {
            return "on its way to " + wish.path() + ", and Kafka goes on with it.";
        }
        Optional<String> cause = now.runningBrokers().contains(wish.broker())
                ? LogDirCheck.obstacle(wish, now.storage()).or(() -> Optional.ofNullable(obstacles.get(wish.name())))
                : Optional.of("broker " + wish.broker() + " is down.");
        return "not seen in " + wish.path() + cause.map(why -> ": " + why).orElse(" yet.");
    }

    private static String whyNotElected(Move move, ClusterState now, Map<String, String> obstacles) {
        int preferred = move.replicas().get(0);
        String cause = now.runningBrokers().contains(preferred)
                ? obstacles.get(move.name())
                : "broker " + preferred + " is down.";
        return "it has moved, but its preferred leader does not lead" + (cause == null ? "." : ", since " + cause);
    }
}
