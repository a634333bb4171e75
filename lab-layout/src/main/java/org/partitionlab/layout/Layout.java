package org.partitionlab.layout;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.PartitionReassignment;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.layout.internal.Grid;

/**
 * An immutable picture of a cluster: its brokers, and each partition's replicas, leader, ISR and move in flight.
 *
 * @param brokers in order of id; a broker that holds a replica but is not given is added, as not live
 * @param partitions in order of topic, then number
 * @param surroundings the disks, the controllers and the network's faults, as far as they are known
 */
public record Layout(List<Broker> brokers, List<Partition> partitions, Surroundings surroundings) {
    private static final Comparator<Partition> ORDER =
            Comparator.comparing(Partition::topic).thenComparingInt(Partition::number);

    public Layout {
        SortedMap<Integer, Broker> byId = new TreeMap<>();
        brokers.forEach(broker -> byId.putIfAbsent(broker.id(), broker));
        partitions = partitions.stream().sorted(ORDER).toList();
        Partition previous = null;
        for (Partition partition : partitions) {
            if (previous != null && ORDER.compare(previous, partition) == 0) {
                throw new IllegalArgumentException(partition.name() + " is listed twice.");
            }
            partition.replicas().forEach(id -> byId.computeIfAbsent(id, unused -> new Broker(id, null, false)));
            previous = partition;
        }
        brokers = List.copyOf(byId.values());
        // A stored picture may state none.
        surroundings = requireNonNullElse(surroundings, Surroundings.NONE);
    }

    /** A picture of brokers and partitions alone. */
    public Layout(List<Broker> brokers, List<Partition> partitions) {
        this(brokers, partitions, Surroundings.NONE);
    }

    /**
     * Reads every topic, internal ones included.
     *
     * @throws KafkaException if the cluster does not answer
     */
    public static Layout read(Admin admin) {
        return LayoutReader.read(admin);
    }

    /** Joins answers that you have from the Admin API: the running brokers, some topics, and the moves in flight. */
    public static Layout from(
            Collection<Node> brokers,
            Collection<TopicDescription> topics,
            Map<TopicPartition, PartitionReassignment> moves) {
        return LayoutReader.from(brokers, topics, moves);
    }

    /** Whether there is such a broker, and it is live. */
    public boolean isLive(int id) {
        return brokers.stream().anyMatch(broker -> broker.id() == id && broker.live());
    }

    /** The topics' names, sorted. */
    public List<String> topics() {
        return partitions.stream().map(Partition::topic).distinct().toList();
    }

    /** The partitions of one topic; none if there is no such topic. */
    public List<Partition> partitions(String topic) {
        return partitions.stream().filter(p -> p.topic().equals(topic)).toList();
    }

    /**
     * One partition.
     *
     * @throws IllegalArgumentException if there is no such partition
     */
    public Partition partition(String topic, int number) {
        return find(topic, number)
                .orElseThrow(() -> new IllegalArgumentException("There is no partition " + topic + "-" + number + "."));
    }

    /** One partition, if it exists. */
    public Optional<Partition> find(String topic, int number) {
        int index = Collections.binarySearch(partitions, Partition.of(topic, number, List.of(0)), ORDER);
        return index < 0 ? Optional.empty() : Optional.of(partitions.get(index));
    }

    /** The same brokers and partitions, in other surroundings. */
    public Layout with(Surroundings others) {
        return new Layout(brokers, partitions, others);
    }

    /** Less what only the owner of the machines knows: the network's faults, and which processes really run. */
    public Layout asBrokersTellIt() {
        return with(Surroundings.NONE.withDisks(surroundings.disks()));
    }

    /** The same brokers and surroundings, with only these topics. */
    public Layout only(String... topics) {
        Set<String> kept = Set.copyOf(List.of(topics));
        return new Layout(
                brokers,
                partitions.stream().filter(p -> kept.contains(p.topic())).toList(),
                surroundings);
    }

    /** How many replicas each broker holds, by id. An empty broker is listed with 0. */
    public SortedMap<Integer, Integer> replicasByBroker() {
        return count(partitions.stream().flatMap(p -> p.replicas().stream()));
    }

    /** How many partitions each broker leads, by id. A broker that leads none is listed with 0. */
    public SortedMap<Integer, Integer> leadersByBroker() {
        return count(partitions.stream().map(Partition::leader).filter(id -> id != Partition.NO_LEADER));
    }

    /** What changed between this picture and a later one. */
    public LayoutDiff diff(Layout after) {
        return new LayoutDiff(this, after);
    }

    /** A text table for each topic, with a column for each broker or disk. Controllers and faults come below. */
    public String grid() {
        return Grid.of(this);
    }

    private SortedMap<Integer, Integer> count(Stream<Integer> ids) {
        SortedMap<Integer, Integer> counts = new TreeMap<>();
        brokers.forEach(broker -> counts.put(broker.id(), 0));
        ids.forEach(id -> counts.merge(id, 1, Integer::sum));
        return Collections.unmodifiableSortedMap(counts);
    }
}
