package org.partitionlab.planner.internal.live;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Move;

/** Cuts work into pieces that Kafka, and each broker, can take at once. */
final class Batches {

    /** The controller writes at most 10,000 records for one request. */
    static final int MOST_PARTITIONS = 2000;

    private final int mostForEachBroker;
    private final Map<Integer, Integer> busy = new HashMap<>();
    private int size;

    /** Begins a batch beside these moves in flight, each given as all the brokers that have a part in it. */
    Batches(int mostForEachBroker, Collection<List<Integer>> inFlight) {
        this.mostForEachBroker = mostForEachBroker;
        inFlight.forEach(this::count);
    }

    static <T> List<List<T>> of(List<T> all, int size) {
        return IntStream.iterate(0, from -> from < all.size(), from -> from + size)
                .mapToObj(from -> all.subList(from, Math.min(all.size(), from + size)))
                .toList();
    }

    /** Takes the move in, unless a broker of its old or its new list has enough to do. */
    boolean admit(Partition was, Move move) {
        List<Integer> brokers = Stream.concat(was.replicas().stream(), move.replicas().stream())
                .distinct()
                .toList();
        if (size == MOST_PARTITIONS
                || brokers.stream().anyMatch(broker -> busy.getOrDefault(broker, 0) >= mostForEachBroker)) {
            return false;
        }
        count(brokers);
        size++;
        return true;
    }

    private void count(List<Integer> brokers) {
        brokers.forEach(broker -> busy.merge(broker, 1, Integer::sum));
    }
}
