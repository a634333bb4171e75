package org.partitionlab.planner.internal.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Band;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.model.Finding;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Percent;
import org.partitionlab.planner.internal.model.Step;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.planner.internal.model.Usage;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.support.internal.Phrases;

/** What is wrong with the disks, and what is not known of them. */
public final class StorageCheck {
    private StorageCheck() {}

    /** For {@code show}. The most urgent comes first. */
    static List<String> findings(ClusterState state) {
        Storage storage = state.storage();
        Usage usage = Usage.of(state);
        List<String> findings = new ArrayList<>();
        List<Disk.Id> failed = storage.disks().stream()
                .filter(disk -> !disk.working())
                .map(Disk::id)
                .toList();
        Phrases.naming("Failed disks: ", failed, ".").ifPresent(findings::add);
        pastTheLimit(usage, storage).ifPresent(past -> findings.add("Past " + past));
        List<String> moving =
                storage.movesInFlight().stream().map(DiskWish::replica).toList();
        Phrases.naming("Moving between disks now: ", moving, ".").ifPresent(findings::add);
        return findings;
    }

    /** Such as "--max-fill 90%: /data on broker 1 (93.0%)." */
    public static Optional<String> pastTheLimit(Usage usage, Storage storage) {
        List<String> past = usage.disks().stream()
                .filter(disk -> usage.fill(disk).orElse(0.0) > storage.limit().maxFill())
                .map(disk -> disk + " (" + Percent.of(usage.fill(disk).orElseThrow()) + ")")
                .toList();
        return Phrases.naming(storage.limit() + ": ", past, ".");
    }

    /** Such as "brokers hold from -40.0% to +61.2% of the mean"; empty unless the bytes are well outside the band. */
    public static Optional<String> unevenBytes(Storage storage, Usage usage, List<Integer> brokers, double tolerance) {
        return Optional.of(Band.ofBrokers(storage, brokers, usage, tolerance))
                .filter(band -> storage.known() && band.isNoticeablyUneven(usage::onBroker))
                .map(band -> "brokers hold " + band.range(usage::onBroker));
    }

    /** The brokers whose own disks are well outside the band. */
    public static List<Integer> withUnevenDisks(Storage storage, Usage usage, double tolerance) {
        return storage.brokers().stream()
                .filter(broker ->
                        Band.ofDisks(storage, broker, usage, tolerance).isNoticeablyUneven(usage::on))
                .toList();
    }

    /** The partitions of which no replica has a size. */
    public static List<String> unsized(ClusterState state) {
        return HealthReport.names(
                state.layout(),
                partition -> state.storage().size(Move.idOf(partition)).isEmpty());
    }

    /** Names each replica that has no size, where others have one. */
    public static List<String> unknownSizes(ClusterState state) {
        Storage storage = state.storage();
        if (!storage.known()) {
            return List.of();
        }
        List<String> assumed = new ArrayList<>();
        for (Partition partition : state.layout().partitions()) {
            TopicPartition id = Move.idOf(partition);
            for (int broker : partition.replicas()) {
                if (storage.diskOf(broker, id).isEmpty()
                        && storage.size(id).isPresent()
                        && !partition.adding().contains(broker)) {
                    assumed.add(partition.name() + " on broker " + broker);
                }
            }
        }
        List<String> warnings = new ArrayList<>();
        Phrases.naming(
                        "No size is known for ",
                        unsized(state),
                        ". Every figure of bytes lacks them, and so is too low.")
                .ifPresent(warnings::add);
        Phrases.naming(
                        "These replicas have no size, and are taken to be as large as their partition's largest: ",
                        assumed,
                        ".")
                .ifPresent(warnings::add);
        return warnings;
    }

    /** Says what of {@code --capacity} names no disk. {@code others} are brokers that exist beside the state's. */
    public static List<String> unusedCapacities(ClusterState state, Collection<Integer> others) {
        Storage storage = state.storage();
        List<Disk.Id> unused = storage.limit().capacities().keySet().stream()
                .filter(disk -> disk.path().isEmpty()
                        ? state.broker(disk.broker()).isEmpty()
                                && !others.contains(disk.broker())
                                && !storage.brokers().contains(disk.broker())
                        : storage.find(disk).isEmpty())
                .toList();
        return Phrases.naming("Left out of --capacity, because they are not known: ", unused, ".").stream()
                .toList();
    }

    /** An error for each disk that the work overfills, and a warning for what could not be checked. */
    public static List<Finding> of(Workload work, ClusterState state) {
        List<Finding> findings = new ArrayList<>();
        FillOrder order = FillOrder.of(work, state);
        order.objections().forEach(objection -> findings.add(Finding.error("", objection)));
        unchecked(work, state.storage()).ifPresent(gap -> findings.add(Finding.warning("", gap)));
        return findings;
    }

    /** Names what the limit could not be checked for, where it could for the rest. */
    public static Optional<String> unchecked(Workload work, Storage storage) {
        if (storage.disks().stream()
                        .allMatch(disk -> storage.volumeOf(disk.id()).isEmpty())
                && storage.limit().equals(FillLimit.DEFAULT)) {
            return Optional.empty();
        }
        Stream<String> disks = work.steps().stream()
                .flatMap(step -> step.gains().stream())
                .map(Step.Load::disk)
                .distinct()
                .filter(disk -> storage.volumeOf(disk).isEmpty())
                .sorted()
                .map(disk -> disk + ", whose capacity is not known");
        Stream<String> partitions =
                work.unsized().stream().map(step -> step.move().name() + ", whose size is not known");
        return Phrases.naming(
                "--max-fill is not checked for ",
                Stream.concat(disks, partitions).toList(),
                ".");
    }

    /** What matters to somebody who runs the plan with Kafka's tool, which starts all moves at once. */
    public static List<String> forKafkasTool(Workload work, ClusterState state) {
        List<String> warnings = new ArrayList<>();
        FillOrder order = FillOrder.of(work, state);
        if (order.stuck().isEmpty() && order.rounds().size() > 1) {
            warnings.add(
                    "The disks stay within " + state.storage().limit() + " only if some replicas leave before others"
                            + " arrive. ./lab apply keeps that order; kafka-reassign-partitions.sh does not.");
        }
        Phrases.naming(
                        "Kafka picks a disk by its number of replicas, and could overfill one on broker ",
                        new TreeSet<>(
                                work.steered().stream().map(DiskWish::broker).toList()),
                        ". ./lab apply picks the disk with the most room; kafka-reassign-partitions.sh does not.")
                .ifPresent(warnings::add);
        return warnings;
    }
}
