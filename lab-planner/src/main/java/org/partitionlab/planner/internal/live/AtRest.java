package org.partitionlab.planner.internal.live;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;

/** A cluster with each move in flight taken as not yet begun. */
final class AtRest {

    private AtRest() {}

    /**
     * Kafka forgets a list's order when a move begins. It is taken from {@code known}, by partition name, if that has
     * the same brokers. Otherwise the leader, which a move in flight does not change, is taken to have been first.
     */
    static ClusterState of(ClusterState state, Map<String, Move> known) {
        List<Partition> partitions = state.layout().partitions().stream()
                .map(partition -> partition.moving() ? before(partition, known.get(partition.name())) : partition)
                .toList();
        return state.withLayout(new Layout(state.layout().brokers(), partitions));
    }

    private static Partition before(Partition moving, @Nullable Move known) {
        List<Integer> had = moving.replicas().stream()
                .filter(broker -> !moving.adding().contains(broker))
                .sorted(Comparator.comparing(broker -> broker != moving.leader()))
                .toList();
        boolean same = known != null && Set.copyOf(known.replicas()).equals(Set.copyOf(had));
        return new Partition(
                moving.topic(),
                moving.number(),
                moving.leader(),
                known != null && same ? known.replicas() : had,
                moving.isr(),
                List.of(),
                List.of());
    }
}
