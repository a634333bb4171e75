package org.partitionlab.planner.internal.solve;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.HealthReport;
import org.partitionlab.planner.internal.check.StorageCheck;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** Completes a request from the state, and refuses one that cannot be met. */
final class RequestCheck {
    private RequestCheck() {}

    /** With the brokers sorted, and worked out from the goal if the user has named none. */
    static PlanRequest completed(ClusterState whole, Layout planned, PlanRequest request) {
        Set<Integer> seen = new HashSet<>();
        for (int id : request.brokers()) {
            if (id < 0 || !seen.add(id)) {
                String fault = id < 0 ? "has " + id + ", which is no broker's id." : "names broker " + id + " twice.";
                throw new LabException("--brokers " + fault);
            }
        }
        NavigableSet<Integer> brokers = new TreeSet<>(request.brokers());
        if (request.goal() instanceof PlanRequest.Goal.Replace replace) {
            brokers = Replacement.brokersAfter(whole, planned, replace.successors(), brokers);
        } else if (brokers.isEmpty()) {
            brokers.addAll(whole.layout().replicasByBroker().keySet());
            List<Integer> silent = silentBrokers(whole);
            if (request.goal() instanceof PlanRequest.Goal.Repair) {
                silent.forEach(brokers::remove);
            } else if (request.goal() instanceof PlanRequest.Goal.EvenBytes && !silent.isEmpty()) {
                throw new LabException("These brokers are down or in no ISR: " + Phrases.some(silent)
                        + ". Say with --brokers where the replicas are to be.");
            }
        }
        return request.withBrokers(List.copyOf(brokers));
    }

    /** Those that are down. Text that does not list the running brokers shows that only by their being in no ISR. */
    static List<Integer> silentBrokers(ClusterState whole) {
        Set<Integer> heard = new HashSet<>(whole.storage().brokers());
        whole.layout().partitions().stream()
                .filter(partition -> partition.leader() != Partition.NO_LEADER)
                .forEach(partition -> heard.addAll(partition.isr()));
        return whole.layout().brokers().stream()
                .filter(broker -> !broker.live() || (!whole.knowsBrokers() && !heard.contains(broker.id())))
                .map(Broker::id)
                .toList();
    }

    /** {@code state} has the planned topics. */
    static void requirePossible(ClusterState state, PlanRequest request, Map<Integer, String> racks) {
        List<Integer> brokers = request.brokers();
        boolean places = !(request.goal() instanceof PlanRequest.Goal.Replace
                || request.goal() instanceof PlanRequest.Goal.KeepLists);
        List<Integer> without =
                brokers.stream().filter(broker -> !racks.containsKey(broker)).toList();
        if (places && !racks.isEmpty() && !without.isEmpty()) {
            throw new LabException("Some brokers have a rack, but these have none: " + Phrases.some(without)
                    + ". Give every broker in --brokers one, as in --racks 1=a,2=b.");
        }
        List<String> moving = HealthReport.names(state.layout(), Partition::moving);
        if (!moving.isEmpty()) {
            throw new LabException(
                    "A reassignment is in flight for " + Phrases.some(moving) + ". Plan once it has finished.");
        }
        for (Partition partition : state.layout().partitions()) {
            int wanted = request.factor().orElse(partition.replicas().size());
            if (wanted < 1) {
                throw new LabException("The replication factor must be at least 1, not " + wanted + ".");
            }
            if (wanted > brokers.size()) {
                throw new LabException(
                        partition.name() + " needs " + wanted + " different brokers, and --brokers has only "
                                + brokers.size() + ". Add brokers, or lower --replication-factor.");
            }
        }
        List<Integer> cordoned = brokers.stream()
                .filter(id -> state.facts().cordoned().contains(id))
                .toList();
        if (places && !cordoned.isEmpty()) {
            throw new LabException("These brokers are cordoned, and Kafka refuses any new replica list that names one: "
                    + Phrases.some(cordoned)
                    + ". Leave them out of --brokers to drain them, or remove their cordoned.log.dirs.");
        }
        if (request.goal() instanceof PlanRequest.Goal.EvenBytes
                || request.disks().wanted()) {
            requireSizes(state, request);
        }
        if (request.disks().wanted()) {
            requireDisks(state.storage(), request);
        }
    }

    private static void requireSizes(ClusterState state, PlanRequest request) {
        if (!state.storage().known()) {
            throw new LabException("Planning by bytes or disks needs the replicas' sizes. "
                    + (state.live()
                            ? "The brokers did not tell them. " + String.join(" ", state.warnings())
                            : "Save the output of kafka-log-dirs.sh --describe, and give it with --sizes FILE."));
        }
        List<String> unsized = StorageCheck.unsized(state);
        if (request.goal() instanceof PlanRequest.Goal.EvenBytes && !unsized.isEmpty()) {
            throw new LabException(
                    "No size is known for " + Phrases.some(unsized) + ", and a plan by bytes cannot guess it. "
                            + (state.live() ? "Start their brokers" : "Save the sizes of all brokers and topics again")
                            + ", or leave those topics out with --exclude.");
        }
    }

    private static void requireDisks(Storage storage, PlanRequest request) {
        List<String> moving =
                storage.movesInFlight().stream().map(DiskWish::replica).toList();
        if (!moving.isEmpty()) {
            throw new LabException(
                    "A move between disks is in flight for " + Phrases.some(moving) + ". Plan once it has finished.");
        }
        List<Disk.Id> drained = request.disks().drained();
        for (Disk.Id disk : drained) {
            List<Disk> own = storage.disksOf(disk.broker());
            String option = "--drain-disk names " + disk;
            if (own.isEmpty()) {
                throw new LabException(option + ", whose disks are not known.");
            } else if (storage.find(disk).isEmpty()) {
                throw new LabException(option + ", whose log directories are: "
                        + Phrases.some(own.stream().map(Disk::path).toList()) + ".");
            } else if (!storage.find(disk).orElseThrow().working()) {
                throw new LabException(
                        option + ", which has failed, so nothing can be read from it. Replace it and start the"
                                + " broker again, which then copies its replicas from their leaders.");
            } else if (request.brokers().contains(disk.broker())
                    && own.stream().noneMatch(any -> any.open() && !drained.contains(any.id()))) {
                throw new LabException(option
                        + ", which has no other disk for its replicas. To drain the whole"
                        + " broker, leave it out of --brokers.");
            }
        }
    }
}
