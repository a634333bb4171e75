package org.partitionlab.layout;

import java.util.List;

/**
 * One partition of a {@link Layout}. Every list holds broker ids.
 *
 * @param topic the topic's name
 * @param number the partition's number, from 0
 * @param leader the broker that leads it, or {@link #NO_LEADER}
 * @param replicas every broker that holds it, preferred leader first; during a reassignment, old and new together
 * @param isr the replicas that are in sync, in ascending order
 * @param adding the replicas that a reassignment in flight is adding
 * @param removing the replicas that a reassignment in flight will remove
 */
public record Partition(
        String topic,
        int number,
        int leader,
        List<Integer> replicas,
        List<Integer> isr,
        List<Integer> adding,
        List<Integer> removing) {

    /** The leader of a partition that is offline. */
    public static final int NO_LEADER = -1;

    public Partition {
        replicas = List.copyOf(replicas);
        isr = isr.stream().sorted().toList();
        adding = List.copyOf(adding);
        removing = List.copyOf(removing);
        if (replicas.isEmpty()) {
            throw new IllegalArgumentException(topic + "-" + number + " has no replicas.");
        }
    }

    /** A partition at rest: all replicas in sync, and the first one leading. */
    public static Partition of(String topic, int number, List<Integer> replicas) {
        int leader = replicas.isEmpty() ? NO_LEADER : replicas.get(0);
        return new Partition(topic, number, leader, replicas, replicas, List.of(), List.of());
    }

    /** The name that Kafka uses, such as {@code orders-2}. */
    public String name() {
        return topic + "-" + number;
    }

    /** The first replica: the broker that a preferred election makes the leader. */
    public int preferredLeader() {
        return replicas.get(0);
    }

    /** Whether a reassignment is in flight. */
    public boolean moving() {
        return !adding.isEmpty() || !removing.isEmpty();
    }

    /** The replicas that it has once any reassignment in flight is complete. */
    public List<Integer> target() {
        return replicas.stream().filter(broker -> !removing.contains(broker)).toList();
    }
}
