package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.HealthReport;
import org.partitionlab.planner.internal.check.LoweredFactors;
import org.partitionlab.planner.internal.check.PlanCheck;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Finding;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** Carries a plan out, in a way that can be killed at any moment and then finished or abandoned. */
public final class Apply {

    private final Connection cluster;
    private final ApplyGate gate;
    private final Job job;

    /**
     * Reads the cluster and the folder's journals, and changes nothing.
     *
     * @param text null for the plan that the journal holds
     * @throws LabException if the journal is another cluster's, or a reassignment to another target is running
     */
    public Apply(Connection cluster, @Nullable PlanText text, JobFiles files, boolean allowRackClashes)
            throws IOException {
        this.cluster = cluster;
        gate = new ApplyGate(cluster, text, files, allowRackClashes);
        job = gate.job();
    }

    /** As above, with no rack clash allowed that could be avoided. */
    public Apply(Connection cluster, @Nullable PlanText text, JobFiles files) throws IOException {
        this(cluster, text, files, false);
    }

    /** The plan may be applied unless one of them is fatal. */
    public List<Finding> findings() {
        return gate.findings();
    }

    /** Whether there is nothing to move or to elect, and no job to end. */
    public boolean needless() {
        return !gate.resumes()
                && gate.replaced().isEmpty()
                && job.unfinished(gate.found()).isEmpty()
                && job.present(gate.found()).elections(gate.found().layout()).isEmpty();
    }

    /** The rate that a resumed job has had so far. */
    public OptionalLong earlierThrottle() {
        return BrokerThrottles.rateOf(job, gate.found());
    }

    /** The moves that are not complete. */
    public Plan remaining() {
        ClusterState state = gate.atRest(gate.found());
        return new Plan(job.unfinished(state)).changesTo(state.layout());
    }

    /** What a run would do. */
    public String preview() {
        StringBuilder text = new StringBuilder();
        gate.replaced()
                .forEach(old ->
                        text.append("The unfinished job of " + old.files().journal() + " is abandoned first.\n"));
        gate.others()
                .forEach(other -> text.append("The unfinished job of "
                        + other.files().journal() + " loses its throttles, and stays unfinished.\n"));
        ClusterState state = gate.atRest(gate.found());
        // Many warnings may have pushed these off the screen, and the question comes next.
        String falls = LoweredFactors.of(remaining(), state.layout()).stream()
                .map(fall -> fall + "\n")
                .collect(Collectors.joining());
        return text
                + (gate.resumes() ? "Resuming an unfinished apply. What is left:\n" : "")
                + PlanSummary.of(job.present(state), state)
                + falls
                + HealthReport.clusterThrottle(state).map(rate -> rate + "\n").orElse("");
    }

    /**
     * Does the job.
     *
     * @param say is told each step
     * @throws LabException before anything is changed, if a finding is fatal
     */
    public Closing run(Pace pace, Consumer<String> say, Consumer<MoveProgress> progress) throws IOException {
        List<String> errors =
                findings().stream().filter(Finding::fatal).map(Finding::text).toList();
        if (!errors.isEmpty()) {
            throw new LabException("The plan is not safe, and nothing was changed. " + Phrases.some(errors));
        }
        if (needless()) {
            return new Closing(
                    true,
                    List.of("The cluster is already as the plan has it" + exceptDeleted(gate.found()) + "."),
                    Closing.notesOnSuccess(job, gate.found(), gate.others()));
        }
        if (!Files.isWritable(job.files().folder())) {
            throw new LabException(
                    "The plan's folder is read-only, and apply keeps its journal there. Nothing was changed."
                            + " Copy the plan to another folder.");
        }
        List<String> stuck;
        try {
            stuck = makeWay(pace, say);
        } catch (LabException e) {
            stuck = List.of(e.getMessage() + " The earlier job is not ended, and this one has not begun.");
        }
        if (!stuck.isEmpty()) {
            return new Closing(false, stuck, List.of());
        }

        ClusterState start = LiveState.read(cluster);
        ClusterState agreed = gate.agreed(start);
        begin(agreed, pace, say);
        Mover mover = new Mover(cluster, job, agreed, pace, progress);
        List<String> problems = new ArrayList<>();
        try {
            if (pace.throttle().isEmpty()) {
                Throttles.lift(cluster, job, start);
            }
            mover.run(start);
        } catch (Mover.Stopped | LabException e) {
            problems.add(String.valueOf(e.getMessage()));
        }
        try {
            return close(problems, mover.obstacles());
        } catch (LabException e) {
            problems.add(String.valueOf(e.getMessage()));
            problems.add("So it is not known what has moved, or which throttle is left.");
            return new Closing(false, problems.stream().distinct().toList(), List.of());
        }
    }

    /**
     * Ends what the replaced jobs have in flight, and takes every other job's throttles off. Says what prevents that.
     */
    private List<String> makeWay(Pace pace, Consumer<String> say) throws IOException {
        for (Job old : gate.replaced()) {
            List<String> stuck = Abandon.cancel(cluster, old, partition -> !job.aimsAt(partition));
            if (!stuck.isEmpty()) {
                return stuck;
            }
            ClusterState now = LiveState.read(cluster);
            if (pace.throttle().isPresent() && !old.inFlight(now).isEmpty()) {
                handOverLists(old, now);
            } else {
                Throttles.lift(cluster, old, now);
            }
            // The rates that are left, for moves that go on or on a broker that is down, become this job's to remove.
            old.journal().brokerThrottles().forEach(job.journal().brokerThrottles()::putIfAbsent);
            job.journal().anyRate().addAll(old.journal().anyRate());
            job.journal().rates().addAll(0, old.journal().rates());
        }
        for (Job other : gate.others()) {
            Throttles.lift(cluster, other, LiveState.read(cluster))
                    .ifPresent(left -> say.accept(other.files().journal() + ": " + left));
        }
        return List.of();
    }

    /** A move that this job takes over stays throttled all the time. */
    private void handOverLists(Job old, ClusterState now) throws IOException {
        Layout before = gate.atRest(now).layout();
        for (String topic : List.copyOf(old.journal().topicThrottles().keySet())) {
            if (old.owns(topic, now)) {
                new TopicThrottles(cluster, old)
                        .cover(
                                topic,
                                old.inFlight(now).stream()
                                        .filter(partition -> partition.topic().equals(topic))
                                        .map(partition -> before.partition(topic, partition.number()))
                                        .toList());
            }
        }
        old.journal().topicThrottles().forEach(job.journal().topicThrottles()::putIfAbsent);
        job.journal().overwritten().addAll(old.journal().overwritten());
    }

    private void begin(ClusterState agreed, Pace pace, Consumer<String> say) throws IOException {
        Journal journal = job.journal();
        new Plan(journal.plan())
                .topics().stream()
                        .filter(topic -> !agreed.facts().hidden().containsKey(topic))
                        .forEach(topic -> journal.topicIds()
                                .putIfAbsent(topic, agreed.facts().topicIds().getOrDefault(topic, "")));
        Plan changes = new Plan(job.unfinished(agreed)).changesTo(agreed.layout());
        Set<String> known = new Plan(journal.rollback()).byName().keySet();
        Set<Move> origins = Stream.concat(journal.rollback().stream(), journal.detours().stream())
                .collect(Collectors.toSet());
        changes.rollback(agreed.layout()).moves().stream()
                .filter(was -> !origins.contains(was))
                .forEach(was -> (known.contains(was.name()) ? journal.detours() : journal.rollback()).add(was));
        Set<Move> elected = Set.copyOf(journal.elections());
        job.present(agreed).elections(agreed.layout()).stream()
                .filter(move -> !elected.contains(move))
                .forEach(journal.elections()::add);
        Long rate = pace.throttle().orElse(0);
        journal.rates().remove(rate);
        journal.rates().add(rate);

        job.saveRollback().ifPresent(say);
        job.save();
        for (Job old : gate.replaced()) {
            if (!old.files().equals(job.files())) {
                old.end();
            }
        }
    }

    private Closing close(List<String> stopped, Map<String, String> obstacles) throws IOException {
        ClusterState moved = Settling.settled(
                () -> LiveState.read(cluster),
                state -> !stopped.isEmpty()
                        || job.unelected(state).stream().allMatch(move -> obstacles.containsKey(move.name())));
        boolean moving = !job.inFlight(moved).isEmpty();
        Optional<String> throttleLeft = moving
                ? Throttles.found(moved)
                        .map(where -> "While a move is in flight, the throttle stays on " + where + ".")
                        .or(() -> Throttles.stillNoted(job))
                : Throttles.lift(cluster, job, moved);
        ClusterState now = moving ? moved : LiveState.read(cluster);

        List<String> problems = new ArrayList<>(
                Closing.byReason(job.unfinished(now), move -> whyNotDone(move, now, obstacles, !stopped.isEmpty())));
        problems.addAll(Closing.byReason(
                job.unelected(now),
                move -> "it has moved, but its preferred leader does not lead" + whyNotElected(move, now, obstacles)));
        if (problems.isEmpty() && throttleLeft.isEmpty()) {
            job.end();
            return new Closing(
                    true,
                    List.of("Done. The cluster is as the plan has it" + exceptDeleted(now)
                            + ", and none of the job's throttles is left."),
                    Closing.notesOnSuccess(job, now, gate.others()));
        }
        List<String> statements = new ArrayList<>(stopped);
        statements.addAll(
                problems.isEmpty()
                        ? List.of("The replicas are as the plan has them" + exceptDeleted(now) + ".")
                        : problems);
        boolean throttleGone = !moving && throttleLeft.isEmpty();
        statements.add(throttleLeft.orElse("None of the job's throttles is left."));
        return new Closing(false, statements, Closing.notesOn(now, throttleGone, gate.others()));
    }

    private String whyNotDone(Move move, ClusterState now, Map<String, String> obstacles, boolean stopped) {
        Partition partition = now.layout().find(move.topic(), move.partition()).orElse(null);
        Optional<String> fault = PlanCheck.of(move, now).stream()
                .filter(Finding::fatal)
                .map(Finding::message)
                .findFirst()
                .or(() -> Optional.ofNullable(obstacles.get(move.name())));
        if (partition != null && partition.moving()) {
            return job.aimsAt(partition)
                    ? "in flight" + fault.map(why -> ", but " + why).orElse(", and Kafka goes on with it.")
                    : "somebody is moving it elsewhere.";
        }
        return fault.map(why -> "not moved: " + why)
                .orElse(stopped ? "not as planned yet." : "somebody has changed it during this run.");
    }

    private static String whyNotElected(Move move, ClusterState now, Map<String, String> obstacles) {
        int preferred = move.replicas().get(0);
        if (!now.runningBrokers().contains(preferred)) {
            return ", since broker " + preferred + " is down.";
        }
        return obstacles.containsKey(move.name()) ? ", since " + obstacles.get(move.name()) : ".";
    }

    private String exceptDeleted(ClusterState state) {
        List<String> gone = job.journal().plan().stream()
                .filter(move -> job.isGone(move, state))
                .map(Move::topic)
                .distinct()
                .toList();
        return gone.isEmpty() ? "" : ", but for what was deleted (" + Phrases.some(gone) + ")";
    }
}
