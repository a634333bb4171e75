package org.partitionlab.planner.internal.model;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.layout.Partition;

/**
 * What a plan still has to copy, and to where.
 *
 * @param steps in the plan's order
 * @param steered disks for new replicas that the plan leaves to their broker, where Kafka's choice could overfill one
 */
public record Workload(List<Step> steps, List<DiskWish> steered) {

    /** An entry whose partition the state lacks is left out. */
    public static Workload of(Plan whole, ClusterState state) {
        Plan plan = whole.where(move -> state.find(move).isPresent());
        List<Step> steps = steps(plan, state);
        NewReplicaDisks chosen = NewReplicaDisks.of(steps, state);
        return new Workload(chosen.all().isEmpty() ? steps : steps(plan.adding(chosen.all()), state), chosen.steered());
    }

    /** A new replica for which a broker has several disks, and the plan names none, is left on no disk. */
    private static List<Step> steps(Plan plan, ClusterState state) {
        Storage storage = state.storage();
        Map<String, Map<Integer, Disk.Id>> wishes = plan.disksByName();
        List<Step> steps = new ArrayList<>();
        for (Move move : plan.moves()) {
            Partition was = state.partition(move);
            TopicPartition id = move.topicPartition();
            OptionalLong size = storage.size(id);
            Map<Integer, Disk.Id> wished = wishes.getOrDefault(move.name(), Map.of());
            List<Step.Load> gains = new ArrayList<>();
            List<Step> shifts = new ArrayList<>();
            for (int broker : move.replicas()) {
                Optional<Disk> now = storage.diskOf(broker, id);
                Disk.Id wish = wished.get(broker);
                if (!was.replicas().contains(broker)) {
                    List<Disk.Id> open = storage.openDisksOf(broker);
                    Disk.Id free = open.size() == 1 ? open.get(0) : Disk.Id.somewhereOn(broker);
                    Disk.Id to = wish != null ? wish : now.map(Disk::id).orElse(free);
                    gains.add(new Step.Load(to, size.orElse(0) - storage.listed(broker, id)));
                } else if (wish != null && now.isPresent() && !now.get().id().equals(wish)) {
                    long bytes = storage.bytesOf(was, broker);
                    List<Step.Load> from = List.of(new Step.Load(now.get().id(), bytes));
                    shifts.add(new Step(move, true, broker, true, List.of(new Step.Load(wish, bytes)), from));
                }
            }
            if (!was.replicas().equals(move.replicas())) {
                List<Step.Load> losses = was.replicas().stream()
                        .filter(broker -> !move.replicas().contains(broker))
                        .map(broker -> new Step.Load(storage.homeOf(broker, id), storage.bytesOf(was, broker)))
                        .toList();
                steps.add(new Step(move, false, was.leader(), size.isPresent(), gains, losses));
            }
            steps.addAll(shifts);
        }
        return steps;
    }

    public List<Step> betweenBrokers() {
        return steps.stream().filter(step -> !step.betweenDisks()).toList();
    }

    public List<Step> betweenDisks() {
        return steps.stream().filter(Step::betweenDisks).toList();
    }

    public long bytes() {
        return bytesOf(steps);
    }

    public static long bytesOf(List<Step> steps) {
        return steps.stream().mapToLong(Step::bytes).sum();
    }

    /** The steps that copy a partition whose size is not known. */
    public List<Step> unsized() {
        return steps.stream()
                .filter(step -> !step.sized() && !step.gains().isEmpty())
                .toList();
    }

    /**
     * How long the copies take at so many bytes a second for each broker, if nothing is written meanwhile. Topics move
     * one after another, so each takes as long as its busiest broker: as a leader, which sends every copy, or as a
     * receiver. Its moves between disks follow.
     */
    public Duration timeAt(long rate) {
        record Phase(String topic, boolean betweenDisks) {}
        record Link(int broker, boolean sends) {}
        Map<Phase, Map<Link, Long>> phases = new HashMap<>();
        for (Step step : steps) {
            Map<Link, Long> links = phases.computeIfAbsent(
                    new Phase(step.move().topic(), step.betweenDisks()), unused -> new HashMap<>());
            links.merge(new Link(step.sender(), true), step.bytes(), Long::sum);
            step.gains().forEach(gain -> links.merge(new Link(gain.disk().broker(), false), gain.bytes(), Long::sum));
        }
        long bytes = phases.values().stream()
                .mapToLong(links -> Collections.max(links.values()))
                .sum();
        return Duration.ofSeconds(Math.round((double) bytes / rate));
    }
}
