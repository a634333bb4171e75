package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.ElectionType;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.ElectionNotNeededException;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.PlanCheck;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Finding;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.PlanFiles;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** Carries a plan out, one topic at a time, in a way that can be killed at any moment and run again. */
public final class Apply {
    private final Connection cluster;
    private final Plan plan;
    private final Path stem;
    private final Path journalFile;
    private final ClusterState now;
    private final Optional<Journal> earlier;
    private final List<Finding> errors;

    /**
     * Reads the cluster and any journal, and changes nothing.
     *
     * @param stem the journal is {@code STEM.journal.json}, and the rollback {@code STEM.rollback.json}
     * @throws LabException if the journal is another job's, or a reassignment to another target is running
     */
    public Apply(Connection cluster, PlanText text, Path stem) throws IOException {
        this.cluster = cluster;
        plan = text.plan();
        this.stem = stem;
        journalFile = Path.of(stem + ".journal.json");
        earlier = Journal.read(journalFile);
        earlier.ifPresent(this::requireSameJob);
        now = LiveState.read(cluster);
        refuseOtherMoves();
        errors = PlanCheck.of(text, state(), List.of(), Map.of()).stream()
                .filter(Finding::fatal)
                .toList();
    }

    /** Whether the plan has no fault for which Kafka would refuse it, or which makes it unsafe. */
    public boolean safe() {
        return errors.isEmpty();
    }

    public boolean resumes() {
        return earlier.isPresent();
    }

    /** The cluster as it is, with each move in flight taken as not yet begun. */
    public ClusterState state() {
        List<Partition> atRest = now.layout().partitions().stream()
                .map(partition -> {
                    List<Integer> had = partition.replicas().stream()
                            .filter(broker -> !partition.adding().contains(broker))
                            .toList();
                    return partition.moving()
                            ? new Partition(
                                    partition.topic(),
                                    partition.number(),
                                    partition.leader(),
                                    had,
                                    partition.isr(),
                                    List.of(),
                                    List.of())
                            : partition;
                })
                .toList();
        return now.withLayout(new Layout(now.layout().brokers(), atRest));
    }

    /** The moves that are not complete. */
    public Plan remaining() {
        return plan.changesTo(state().layout());
    }

    /**
     * Does the job.
     *
     * @param throttle bytes a second for each broker; empty for no limit
     * @param patience how long a topic may make no headway
     * @param say is told each step
     * @return why the job is unfinished, if it is; the journal is then kept
     * @throws LabException before anything is changed, if the plan is not {@link #safe}
     */
    public Optional<String> run(
            OptionalLong throttle, Duration patience, Consumer<String> say, Consumer<MoveProgress> progress)
            throws IOException {
        if (!safe()) {
            throw new LabException("The plan is not safe, and nothing was changed. "
                    + Phrases.some(errors.stream().map(Finding::text).toList()));
        }
        Journal journal = earlier.isPresent() ? earlier.get() : begin(throttle.isPresent());
        say.accept("The way back is saved in " + PlanFiles.saveRollback(stem, new Plan(journal.rollback())));
        if (earlier.isEmpty()) {
            journal.write(journalFile);
        }
        Throttles throttles = new Throttles(cluster, journal);
        Layout layout = state().layout();
        Set<String> journalled = journal.rollback().stream().map(Move::name).collect(Collectors.toSet());
        Map<String, List<Move>> left = remaining().moves().stream()
                .filter(move -> journalled.contains(move.name()))
                .collect(Collectors.groupingBy(Move::topic));
        List<String> unelected = new ArrayList<>();
        for (String topic : new Plan(journal.rollback()).topics()) {
            List<Move> moves = left.getOrDefault(topic, List.of());
            if (!moves.isEmpty()) {
                refuseOtherMoves();
                throttle.ifPresent(rate -> throttles.set(topic, moves, rate));
                start(moves);
                long bytes = moves.stream()
                        .mapToLong(move ->
                                PlanSummary.copies(move, layout) * now.bytes().getOrDefault(move.name(), 0L))
                        .sum();
                MoveProgress end = new MoveWatcher(cluster, moves, bytes, patience, progress).await();
                if (!end.moving().isEmpty()) {
                    return Optional.of(stalled(end, patience));
                }
            }
            if (throttle.isPresent() && !moves.isEmpty()) {
                throttles.restoreTopic(topic);
            } else {
                throttles.restoreTopic(topic, now.topicSettings().getOrDefault(topic, Map.of()));
            }
            unelected.addAll(elect(journal.elections().stream()
                    .filter(move -> move.topic().equals(topic))
                    .toList()));
        }
        List<Integer> unreached = throttle.isPresent() || resumes() ? throttles.restoreBrokers() : List.of();
        if (!unreached.isEmpty()) {
            return Optional.of(
                    "The replicas have moved, but these brokers are down, so their throttles could not be put back: "
                            + Phrases.some(unreached) + ". Run this again once they are up.");
        }
        if (!unelected.isEmpty()) {
            return Optional.of("The replicas have moved, but the preferred leader is not in sync for "
                    + Phrases.some(unelected) + ". Run this again once it is.");
        }
        Files.delete(journalFile);
        return Optional.empty();
    }

    private Journal begin(boolean throttled) {
        Layout before = state().layout();
        Plan changes = remaining();
        Plan rollback = changes.rollback(before);
        Map<String, Map<String, String>> topics = new TreeMap<>();
        for (String topic : changes.topics()) {
            Map<String, String> own = new TreeMap<>(now.topicSettings().getOrDefault(topic, Map.of()));
            own.keySet().retainAll(ClusterState.TOPIC_THROTTLES);
            topics.put(topic, own);
        }
        Set<Integer> involved = Stream.concat(changes.moves().stream(), rollback.moves().stream())
                .flatMap(move -> move.replicas().stream())
                .filter(id -> now.broker(id).filter(Broker::live).isPresent())
                .collect(Collectors.toSet());
        // Where the brokers' settings are hidden, only a run with no throttle can do without them.
        boolean readable = throttled || !now.brokerThrottles().isEmpty();
        return new Journal(
                Journal.FORMAT,
                cluster.clusterId(),
                plan.moves(),
                rollback.moves(),
                changes.elections(before),
                topics,
                readable ? LiveState.brokerThrottles(cluster, involved) : Map.of());
    }

    private void start(List<Move> moves) {
        Map<TopicPartition, Optional<NewPartitionReassignment>> targets = new HashMap<>();
        moves.forEach(
                move -> targets.put(partitionOf(move), Optional.of(new NewPartitionReassignment(move.replicas()))));
        cluster.ask(
                "start moving " + moves.get(0).topic(),
                admin -> admin.alterPartitionReassignments(targets).all());
    }

    /** Returns the partitions whose preferred leader could not take over. */
    private List<String> elect(List<Move> moves) {
        if (moves.isEmpty()) {
            return List.of();
        }
        Set<TopicPartition> partitions = moves.stream().map(Apply::partitionOf).collect(Collectors.toSet());
        return cluster
                .ask(
                        "elect the leaders",
                        admin -> admin.electLeaders(ElectionType.PREFERRED, partitions)
                                .partitions())
                .entrySet()
                .stream()
                .filter(result -> result.getValue()
                        .filter(error -> !(error instanceof ElectionNotNeededException))
                        .isPresent())
                .map(result -> result.getKey().toString())
                .sorted()
                .toList();
    }

    private void requireSameJob(Journal journal) {
        if (!journal.clusterId().equals(cluster.clusterId())) {
            throw new LabException(journalFile + " is from an unfinished apply on another cluster, "
                    + journal.clusterId() + ". Finish that one, or copy the plan under another name.");
        }
        if (!journal.plan().equals(plan.moves())) {
            throw new LabException(journalFile
                    + " is from an unfinished apply of a different plan. Put that plan back and finish it:"
                    + " the journal holds it, with its rollback and the original throttles.");
        }
    }

    private void refuseOtherMoves() {
        Map<String, List<Integer>> planned =
                plan.moves().stream().collect(Collectors.toMap(Move::name, Move::replicas));
        List<String> others = cluster
                .ask(
                        "list the reassignments",
                        admin -> admin.listPartitionReassignments().reassignments())
                .entrySet()
                .stream()
                .filter(running -> !running.getValue().replicas().stream()
                        .filter(broker -> !running.getValue().removingReplicas().contains(broker))
                        .toList()
                        .equals(planned.get(running.getKey().toString())))
                .map(running -> running.getKey().toString())
                .sorted()
                .toList();
        if (!others.isEmpty()) {
            throw new LabException("A reassignment to another target is running for " + Phrases.some(others)
                    + ". Wait for it, or cancel it with kafka-reassign-partitions.sh --cancel.");
        }
    }

    private static String stalled(MoveProgress end, Duration patience) {
        return "Stalled: " + Phrases.some(end.moving()) + " made no headway for " + patience.toSeconds() + " s, with "
                + Phrases.bytes(end.bytesLeft()) + " left to copy."
                + " A broker may be down, the throttle may be below the topic's write rate, or somebody"
                + " cancelled the move."
                + " Kafka goes on with it, and any throttle stays. Run this again, perhaps with a higher"
                + " --throttle, to finish.";
    }

    private static TopicPartition partitionOf(Move move) {
        return new TopicPartition(move.topic(), move.partition());
    }
}
