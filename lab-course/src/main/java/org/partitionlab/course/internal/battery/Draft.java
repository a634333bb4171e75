package org.partitionlab.course.internal.battery;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.judge.Change;
import org.partitionlab.course.internal.judge.Replica;
import org.partitionlab.course.internal.judge.Setting;
import org.partitionlab.course.internal.judge.State;
import org.partitionlab.layout.Partition;

/**
 * Makes up the states that follow one, as Kafka would go through them. It is a model for testing the judge, and never
 * stands in for a cluster. {@code ActsIT} holds it to a real one.
 */
public final class Draft {
    private final Map<Integer, Boolean> brokers = new TreeMap<>();
    private final Map<String, Uuid> topics = new TreeMap<>();
    private final Map<TopicPartition, Partition> partitions = new TreeMap<>(State.IN_ORDER);
    private final Map<Replica, Uuid> disks = new LinkedHashMap<>();
    private final Map<Setting, String> settings = new TreeMap<>();
    private final List<State> states = new ArrayList<>();
    private final List<Change> besides = new ArrayList<>();
    private final Map<Integer, Map<String, String>> files = new TreeMap<>();

    public Draft(State from) {
        brokers.putAll(from.brokers());
        topics.putAll(from.topics());
        partitions.putAll(from.partitions());
        disks.putAll(from.disks());
        settings.putAll(from.settings());
        states.add(from);
    }

    /** The one that it began with, and one for each change. */
    public List<State> states() {
        return List.copyOf(states);
    }

    public List<Change> besides() {
        return List.copyOf(besides);
    }

    /** Those of the brokers that it has added. */
    public Map<Integer, Map<String, String>> files() {
        return Map.copyOf(files);
    }

    /** A change that no state shows. */
    public Draft add(Change change) {
        besides.add(change);
        return this;
    }

    /** No value removes the setting. */
    public Draft set(Setting setting, @Nullable String value) {
        settings.compute(setting, (unused, was) -> value);
        return next();
    }

    public Draft create(String topic, List<Integer> replicas) {
        topics.put(topic, Uuid.randomUuid());
        return put(Partition.of(topic, 0, replicas));
    }

    public Draft grow(String topic) {
        int number = (int) partitions.keySet().stream()
                .filter(name -> name.topic().equals(topic))
                .count();
        return put(Partition.of(topic, number, get(new TopicPartition(topic, 0)).target()));
    }

    public Draft delete(String topic) {
        topics.remove(topic);
        partitions.keySet().removeIf(name -> name.topic().equals(topic));
        settings.keySet()
                .removeIf(one -> one.kind() == Setting.Kind.TOPIC && one.owner().equals(topic));
        return next();
    }

    /** Kafka first adds the new replicas, and drops the old ones once those are in sync. */
    public Draft reassign(TopicPartition name, List<Integer> target) {
        Partition was = get(name);
        List<Integer> adding = without(target, was.replicas());
        if (!adding.isEmpty()) {
            List<Integer> removing = without(was.replicas(), target);
            List<Integer> both =
                    Stream.concat(target.stream(), removing.stream()).toList();
            put(new Partition(was.topic(), was.number(), was.leader(), both, was.isr(), adding, removing));
        }
        int leader = target.contains(was.leader()) ? was.leader() : target.get(0);
        return put(new Partition(was.topic(), was.number(), leader, target, target, List.of(), List.of()));
    }

    public Draft cancel(TopicPartition name) {
        Partition was = get(name);
        List<Integer> replicas = without(was.replicas(), was.adding());
        return put(new Partition(
                was.topic(),
                was.number(),
                was.leader(),
                replicas,
                without(was.isr(), was.adding()),
                List.of(),
                List.of()));
    }

    public Draft electPreferred(TopicPartition name) {
        Partition was = get(name);
        return put(with(was, was.preferredLeader(), was.isr()));
    }

    public Draft electUnclean(TopicPartition name, int leader) {
        partitions.put(name, with(get(name), leader, List.of(leader)));
        return next(Set.of(name));
    }

    public Draft moveToDisk(Replica replica, Uuid disk) {
        disks.put(replica, disk);
        return next();
    }

    /** A clean stop hands over first. */
    public Draft stop(int broker, boolean clean) {
        partitions.replaceAll((name, was) -> {
            List<Integer> isr = without(was.isr(), List.of(broker));
            return with(
                    was, was.leader() != broker ? was.leader() : isr.isEmpty() ? Partition.NO_LEADER : isr.get(0), isr);
        });
        if (clean) {
            next();
        } else {
            add(new Change.BrokerCrashed(broker));
        }
        brokers.put(broker, false);
        return next();
    }

    /** It catches up where there is a leader. */
    public Draft start(int broker) {
        brokers.put(broker, true);
        partitions.replaceAll((name, was) -> was.leader() == Partition.NO_LEADER
                        || !was.replicas().contains(broker)
                        || was.isr().contains(broker)
                ? was
                : with(
                        was,
                        was.leader(),
                        Stream.concat(was.isr().stream(), Stream.of(broker)).toList()));
        return next();
    }

    public Draft addBroker(int id, Map<String, String> file) {
        files.put(id, file);
        return start(id);
    }

    public Draft unregister(int broker) {
        brokers.remove(broker);
        return next();
    }

    public Draft put(Partition partition) {
        partitions.put(State.nameOf(partition), partition);
        return next();
    }

    private Partition get(TopicPartition name) {
        return requireNonNull(partitions.get(name));
    }

    private static Partition with(Partition was, int leader, List<Integer> isr) {
        return new Partition(was.topic(), was.number(), leader, was.replicas(), isr, was.adding(), was.removing());
    }

    private static List<Integer> without(List<Integer> all, List<Integer> some) {
        return all.stream().filter(id -> !some.contains(id)).toList();
    }

    private Draft next() {
        return next(Set.of());
    }

    private Draft next(Set<TopicPartition> electedUncleanly) {
        states.add(new State(
                new LinkedHashMap<>(brokers),
                new LinkedHashMap<>(topics),
                new LinkedHashMap<>(partitions),
                new LinkedHashMap<>(disks),
                new LinkedHashMap<>(settings),
                electedUncleanly));
        return this;
    }
}
