package org.partitionlab.planner.internal.live;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Step;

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

    /** The steps that fit, and may begin beside the moves in flight, with no broker in more than {@code most}. */
    static List<Step> admitted(
            List<Step> open,
            Function<Step, List<Integer>> involved,
            Collection<Partition> inFlight,
            int most,
            Predicate<Step> fits) {
        Map<Integer, Integer> busy = new HashMap<>();
        inFlight.forEach(partition -> partition.replicas().forEach(broker -> busy.merge(broker, 1, Integer::sum)));
        List<Step> admitted = new ArrayList<>();
        for (Step step : open) {
            List<Integer> brokers = involved.apply(step);
            if (admitted.size() < MOST_PARTITIONS
                    && brokers.stream().allMatch(id -> busy.getOrDefault(id, 0) < most)
                    && fits.test(step)) {
                brokers.forEach(broker -> busy.merge(broker, 1, Integer::sum));
                admitted.add(step);
            }
        }
        return admitted;
    }
}
