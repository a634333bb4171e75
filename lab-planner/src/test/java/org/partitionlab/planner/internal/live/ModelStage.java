package org.partitionlab.planner.internal.live;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

/**
 * The state of a cluster in memory, with a clock that moves only while somebody waits. Replicas are copied
 * meanwhile, and a move ends as from Kafka 4.3 on.
 */
abstract class ModelStage implements Time, Stage {

    private static final Duration PAUSE = Duration.ofMillis(100);

    final SortedMap<Integer, Broker> brokers = new TreeMap<>();

    /** Whether brokers hear of a change only once some time has passed. */
    boolean lagging;

    final SortedMap<String, Partition> partitions = new TreeMap<>();
    final Map<String, String> topicIds = new HashMap<>();
    final Map<Owner, Map<String, String>> settings = new HashMap<>();

    /** By partition, how many bytes each replica has. */
    final Map<String, Map<Integer, Long>> bytes = new HashMap<>();

    private final List<Moment> history = new ArrayList<>();
    List<Partition> shownPartitions = List.of();
    Map<Owner, Map<String, String>> shownSettings = Map.of();
    private boolean held;
    private long nanos;

    final ModelDisks disks;

    ModelStage(int disksOfABroker) {
        disks = new ModelDisks(this, disksOfABroker);
        IntStream.rangeClosed(1, 4).forEach(id -> brokers.put(id, new Broker(id, null, true)));
        changed();
    }

    @Override
    public long nanos() {
        return nanos;
    }

    @Override
    public <T> T until(Supplier<T> look, Predicate<T> wanted) {
        long start = nanos;
        T result = look.get();
        while (!wanted.test(result)) {
            if (hasPassed(Duration.ofHours(1), start)) {
                throw new AssertionError("It would wait for ever, with " + result);
            }
            pause();
            result = look.get();
        }
        return result;
    }

    private void pause() {
        nanos += PAUSE.toNanos();
        List<Partition> before = List.copyOf(partitions.values());
        partitions.replaceAll((name, partition) -> replicated(partition));
        // A new replica is whole before the old one goes.
        disks.copy(PAUSE);
        disks.follow();
        partitions.replaceAll((name, partition) -> ended(partition));
        if (!before.equals(List.copyOf(partitions.values()))) {
            changed();
        }
        show();
    }

    private Partition replicated(Partition was) {
        if (was.leader() == Partition.NO_LEADER) {
            return was;
        }
        Map<Integer, Long> has = bytes.get(was.name());
        long whole = has.getOrDefault(was.leader(), 0L);
        List<Integer> isr = new ArrayList<>(was.isr());
        for (int broker : was.replicas()) {
            if (isUp(broker) && !isr.contains(broker)) {
                long copied = rateOf(was, broker)
                        .map(rate -> rate * PAUSE.toMillis() / 1000)
                        .orElse(whole);
                has.put(broker, Math.min(whole, has.getOrDefault(broker, 0L) + copied));
                if (has.get(broker) == whole && !held) {
                    isr.add(broker);
                }
            }
        }
        return with(was, was.replicas(), isr, was.adding(), was.removing());
    }

    private Optional<Long> rateOf(Partition partition, int broker) {
        String list = own(Owner.topic(partition.topic())).getOrDefault(ApplyBench.LIST, "");
        boolean listed = list.equals("*") || ("," + list + ",").contains("," + partition.number() + ":" + broker + ",");
        return Optional.ofNullable(own(Owner.broker(broker)).get(ApplyBench.RATE))
                .or(() -> Optional.ofNullable(own(Owner.ALL_BROKERS).get(ApplyBench.RATE)))
                .filter(rate -> listed)
                .map(Long::valueOf);
    }

    Partition ended(Partition was) {
        List<Integer> awaited = was.removing().size() > was.adding().size() ? was.target() : was.adding();
        return was.moving() && was.isr().containsAll(awaited)
                ? with(was, was.target(), was.isr(), List.of(), List.of())
                : was;
    }

    /** The leader stays if it can. Otherwise it is the first replica that is in sync and running. */
    Partition with(
            Partition was, List<Integer> replicas, List<Integer> isr, List<Integer> adding, List<Integer> removing) {
        List<Integer> inSync = isr.stream().filter(replicas::contains).toList();
        int leader = Stream.concat(Stream.of(was.leader()), replicas.stream())
                .filter(broker -> inSync.contains(broker) && isUp(broker))
                .findFirst()
                .orElse(Partition.NO_LEADER);
        bytes.get(was.name()).keySet().retainAll(replicas);
        return new Partition(was.topic(), was.number(), leader, replicas, inSync, adding, removing);
    }

    static List<Integer> sortedWithout(List<Integer> brokers, List<Integer> others) {
        return brokers.stream()
                .filter(broker -> !others.contains(broker))
                .sorted()
                .toList();
    }

    boolean isUp(int broker) {
        return brokers.containsKey(broker) && brokers.get(broker).live();
    }

    Map<String, String> own(Owner owner) {
        return settings.getOrDefault(owner, Map.of());
    }

    void changed() {
        SortedSet<String> throttles = new TreeSet<>();
        settings.forEach((owner, own) ->
                owner.throttlesIn(own).forEach((key, value) -> throttles.add(owner.name() + " " + key + "=" + value)));
        disks.follow();
        history.add(new Moment(new Layout(List.copyOf(brokers.values()), List.copyOf(partitions.values())), throttles));
        if (!lagging) {
            show();
        }
    }

    private void show() {
        shownPartitions = now().layout().partitions();
        shownSettings = Map.copyOf(settings);
    }

    @Override
    public Time time() {
        return this;
    }

    @Override
    public void create(String topic, List<List<Integer>> lists) {
        topicIds.put(topic, "id" + history.size());
        IntStream.range(0, lists.size()).forEach(number -> put(Partition.of(topic, number, lists.get(number))));
        changed();
    }

    private void put(Partition partition) {
        partitions.put(partition.name(), partition);
        bytes.put(partition.name(), new HashMap<>());
    }

    @Override
    public void fill(String topic, int partition, int records) {
        String name = topic + "-" + partition;
        partitions.get(name).isr().forEach(broker -> bytes.get(name).merge(broker, 1000L * records, Long::sum));
        disks.follow();
    }

    @Override
    public void grow(String topic) {
        put(Partition.of(topic, now().layout().partitions(topic).size(), List.of(1, 2)));
        changed();
    }

    @Override
    public void delete(String topic) {
        topicIds.remove(topic);
        settings.remove(Owner.topic(topic));
        partitions.values().removeIf(partition -> partition.topic().equals(topic));
        changed();
    }

    @Override
    public void stop(int broker) {
        brokers.put(broker, new Broker(broker, brokers.get(broker).rack(), false));
        partitions.replaceAll((name, was) -> {
            List<Integer> others = sortedWithout(was.isr(), List.of(broker));
            return with(was, was.replicas(), others.isEmpty() ? was.isr() : others, was.adding(), was.removing());
        });
        changed();
    }

    @Override
    public void start(int broker) {
        disks.restart(broker);
        brokers.put(broker, new Broker(broker, brokers.get(broker).rack(), true));
        partitions.replaceAll((name, was) -> with(was, was.replicas(), was.isr(), was.adding(), was.removing()));
        changed();
        pause();
    }

    @Override
    public void hold(boolean holds) {
        held = holds;
    }

    @Override
    public void settle() {
        show();
    }

    @Override
    public void awaitMoves() {
        until(partitions::values, all -> all.stream().noneMatch(Partition::moving) && !disks.isCopying());
    }

    @Override
    public Moment now() {
        return history.get(history.size() - 1);
    }

    @Override
    public List<Moment> history() {
        return history;
    }
}
