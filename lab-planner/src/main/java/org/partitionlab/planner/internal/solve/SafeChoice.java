package org.partitionlab.planner.internal.solve;

import java.util.Collections;
import java.util.List;

/**
 * One way to lower a partition's factor safely. Every list that obeys it keeps enough replicas in sync.
 *
 * @param kept the brokers that the partition must keep
 * @param dropped the brokers that it must leave
 */
record SafeChoice(List<Integer> kept, List<Integer> dropped) {
    static final SafeChoice ANY = new SafeChoice(List.of(), List.of());

    boolean allows(List<Integer> brokers) {
        return brokers.containsAll(kept) && Collections.disjoint(brokers, dropped);
    }
}
