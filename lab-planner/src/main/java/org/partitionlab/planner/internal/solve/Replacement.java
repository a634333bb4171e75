package org.partitionlab.planner.internal.solve;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.HealthReport;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** {@code --replace}: a broker takes exactly another's places. */
final class Replacement {
    private Replacement() {}

    /**
     * The brokers that are in use afterwards.
     *
     * @param given those of {@code --brokers}, which must agree; none if the user has named none
     * @throws LabException if a successor cannot take those places
     */
    static NavigableSet<Integer> brokersAfter(
            ClusterState whole, Layout planned, Map<Integer, Integer> successors, Set<Integer> given) {
        Map<Integer, Integer> held = planned.replicasByBroker();
        successors.forEach((old, successor) -> {
            String option = "--replace " + old + "=" + successor + ": ";
            if (held.getOrDefault(old, 0) == 0) {
                throw new LabException(option + "broker " + old + " has no replica of the planned topics.");
            } else if (successors.containsKey(successor)) {
                throw new LabException(option + "broker " + successor
                        + " is itself replaced. Name the old broker first, and the new one second.");
            } else if (whole.facts().cordoned().contains(successor)) {
                throw new LabException(
                        option + "broker " + successor + " is cordoned, and Kafka refuses any list that names it.");
            }
        });
        List<String> twice = HealthReport.names(
                planned,
                any -> Set.copyOf(listOf(any, successors)).size()
                        < any.replicas().size());
        if (!twice.isEmpty()) {
            throw new LabException("--replace would put two replicas on one broker in " + Phrases.some(twice)
                    + ". Take a broker that has none of them, or drain the old one: --repair,"
                    + " with --brokers that leave it out.");
        }
        NavigableSet<Integer> after = new TreeSet<>();
        planned.partitions().forEach(partition -> after.addAll(listOf(partition, successors)));
        if (!given.isEmpty() && (!given.containsAll(after) || !Collections.disjoint(given, successors.keySet()))) {
            throw new LabException("--replace moves nothing else, so the replicas end on brokers " + Phrases.some(after)
                    + ". --brokers says otherwise: leave it out.");
        }
        whole.runningBrokers().stream()
                .filter(id -> !successors.containsKey(id))
                .forEach(after::add);
        return after;
    }

    static List<Integer> listOf(Partition partition, Map<Integer, Integer> successors) {
        return partition.replicas().stream()
                .map(id -> successors.getOrDefault(id, id))
                .toList();
    }
}
