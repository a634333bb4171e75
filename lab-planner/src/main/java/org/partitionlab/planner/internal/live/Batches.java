package org.partitionlab.planner.internal.live;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;

/** Cuts work into pieces that Kafka, and each broker, can take at once. */
final class Batches {

    // The controller writes at most 10,000 records for one request.
    static final int MOST_PARTITIONS = 2000;
    static final int MOST_OWNERS = 1000;

    private Batches() {}

    static <T> List<List<T>> of(List<T> all, int size) {
        return IntStream.iterate(0, from -> from < all.size(), from -> from + size)
                .mapToObj(from -> all.subList(from, Math.min(all.size(), from + size)))
                .toList();
    }

    static <T> Cluster.Replies<Owner, T> ask(
            List<Owner> owners, Function<List<Owner>, Cluster.Replies<Owner, T>> request) {
        Cluster.Replies<Owner, T> all = new Cluster.Replies<>(new HashMap<>(), new HashMap<>());
        for (List<Owner> some : of(owners, MOST_OWNERS)) {
            var replies = request.apply(some);
            all.values().putAll(replies.values());
            all.errors().putAll(replies.errors());
        }
        return all;
    }

    /** The moves that may begin beside those in flight, so that no broker has a part in more than {@code most}. */
    static List<Move> admitted(List<Move> open, ClusterState now, Collection<Partition> inFlight, int most) {
        Map<Integer, Integer> busy = new HashMap<>();
        inFlight.forEach(partition -> partition.replicas().forEach(broker -> busy.merge(broker, 1, Integer::sum)));
        List<Move> admitted = new ArrayList<>();
        for (Move move : open) {
            List<Integer> brokers = move.involves(now.partition(move));
            if (admitted.size() < MOST_PARTITIONS && brokers.stream().allMatch(id -> busy.getOrDefault(id, 0) < most)) {
                brokers.forEach(broker -> busy.merge(broker, 1, Integer::sum));
                admitted.add(move);
            }
        }
        return admitted;
    }
}
