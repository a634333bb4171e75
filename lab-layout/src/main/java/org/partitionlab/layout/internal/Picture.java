package org.partitionlab.layout.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Disk;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.layout.Surroundings;

/** Sorts a layout into the columns and chips that every picture shows: text, diagram and page. */
public final class Picture {
    private final Side was;
    private final Side now;

    private record Held(int broker, String partition) {}

    /** A layout, with what is looked up in it. */
    private static final class Side {
        final Layout layout;
        final Map<String, List<Partition>> topics;
        final Map<Held, String> disks = new HashMap<>();
        final Map<Held, String> copies = new HashMap<>();
        final Set<Held> claims = new HashSet<>();

        Side(Layout layout) {
            this.layout = layout;
            topics = layout.partitions().stream().collect(Collectors.groupingBy(Partition::topic));
            for (Disk disk : layout.surroundings().disks()) {
                disk.replicas()
                        .forEach(replica -> (replica.arriving() ? copies : disks)
                                .put(new Held(disk.broker(), replica.name()), disk.path()));
            }
            layout.surroundings()
                    .cutOff()
                    .forEach(cut ->
                            cut.stillLeads().forEach(partition -> claims.add(new Held(cut.broker(), partition))));
        }

        List<Partition> of(String topic) {
            return topics.getOrDefault(topic, List.of());
        }

        boolean holds(Partition partition, int broker) {
            return partition.replicas().contains(broker);
        }

        /** Empty if that is not known. */
        String diskOf(Partition partition, int broker) {
            return disks.isEmpty() ? "" : disks.getOrDefault(new Held(broker, partition.name()), "");
        }

        boolean hasUnplaced(int broker) {
            return layout.partitions().stream()
                    .anyMatch(partition -> holds(partition, broker)
                            && diskOf(partition, broker).isEmpty());
        }
    }

    public Picture(Layout layout) {
        was = new Side(layout);
        now = was;
    }

    /** What has changed since the earlier one is marked. */
    public Picture(Layout earlier, Layout layout) {
        was = new Side(earlier);
        now = new Side(layout);
    }

    /** Of both layouts, sorted. */
    public SortedSet<String> topics() {
        SortedSet<String> topics = new TreeSet<>(was.topics.keySet());
        topics.addAll(now.topics.keySet());
        return topics;
    }

    /** The later layout's partitions of one topic. */
    public List<Partition> partitions(String topic) {
        return now.of(topic);
    }

    /** The earlier layout's. */
    public List<Partition> earlierPartitions(String topic) {
        return was.of(topic);
    }

    /** The brokers of both layouts, by rack. Racks come in the order of their lowest ids. */
    public List<Column> columns() {
        return columns(was.layout);
    }

    /** The same, with the brokers of a third layout, so that two pictures can stand side by side. */
    public List<Column> columns(Layout beside) {
        Map<Integer, Broker> brokers = new HashMap<>();
        Stream.of(beside, now.layout)
                .flatMap(layout -> layout.brokers().stream())
                // A broker that is known only by its replicas has lost its rack.
                .forEach(broker -> brokers.merge(broker.id(), broker, (old, next) -> next.rack() == null ? old : next));
        Map<Integer, Integer> held = now.layout.replicasByBroker();
        Map<Integer, Integer> led = now.layout.leadersByBroker();
        Map<@Nullable String, Integer> lowest = new HashMap<>();
        brokers.values().forEach(broker -> lowest.merge(broker.rack(), broker.id(), Math::min));
        return brokers.values().stream()
                .sorted(Comparator.comparing((Broker broker) -> lowest.getOrDefault(broker.rack(), 0))
                        .thenComparingInt(Broker::id))
                .map(broker -> new Column(
                        broker.id(),
                        Objects.toString(broker.rack(), ""),
                        stateOf(broker.id()),
                        now.layout.surroundings().hasFaultAt(broker.id()),
                        held.getOrDefault(broker.id(), 0),
                        led.getOrDefault(broker.id(), 0),
                        lanes(broker.id())))
                .toList();
    }

    private Column.State stateOf(int id) {
        Surroundings around = now.layout.surroundings();
        if (around.deadUnnoticed().contains(id)) {
            return Column.State.DEAD;
        } else if (around.cutOff().stream().anyMatch(cut -> cut.broker() == id)) {
            return Column.State.CUT_OFF;
        }
        return now.layout.brokers().stream()
                .filter(broker -> broker.id() == id)
                .map(broker -> broker.live() ? Column.State.RUNNING : Column.State.DOWN)
                .findFirst()
                .orElse(Column.State.ABSENT);
    }

    private List<Column.Lane> lanes(int broker) {
        SortedMap<String, Disk> disks = new TreeMap<>();
        Stream.of(was, now)
                .flatMap(side -> side.layout.surroundings().disks().stream())
                .filter(disk -> disk.broker() == broker)
                .forEach(disk -> disks.put(disk.path(), disk));
        List<Column.Lane> lanes = new ArrayList<>();
        disks.forEach((path, disk) -> lanes.add(new Column.Lane(
                path, nameOf(disk, disks.values()), disk.measured() ? disk.bytes() : null, disk.failed())));
        if (lanes.isEmpty() || now.hasUnplaced(broker)) {
            lanes.add(new Column.Lane("", lanes.isEmpty() ? "" : "disk unknown", null, false));
        }
        return lanes;
    }

    /** A disk's path, less the folders that all disks of its broker lie in. */
    public static String nameOf(Disk disk, Collection<Disk> all) {
        String path = disk.path();
        String shared = path.substring(0, path.lastIndexOf('/') + 1);
        for (Disk other : all) {
            while (other.broker() == disk.broker() && !other.path().startsWith(shared)) {
                shared = shared.substring(0, shared.lastIndexOf('/', shared.length() - 2) + 1);
            }
        }
        return path.substring(shared.length());
    }

    /** What one lane of a broker holds, or held, of a topic. */
    public List<Chip> chips(String topic, int broker, Column.Lane lane) {
        SortedMap<Integer, Chip> chips = new TreeMap<>();
        Set<Integer> stayed = new HashSet<>();
        for (Partition partition : was.of(topic)) {
            String disk = was.diskOf(partition, broker);
            if (was.holds(partition, broker) && disk.equals(lane.path())) {
                chips.put(partition.number(), new Chip(partition.number(), Set.of(Chip.Mark.GONE)));
            }
            // To learn of a replica's disk is no move.
            if (was.holds(partition, broker) && (disk.isEmpty() || disk.equals(lane.path()))) {
                stayed.add(partition.number());
            }
        }
        for (Partition partition : now.of(topic)) {
            int number = partition.number();
            if (!now.holds(partition, broker)) {
                continue;
            }
            if (now.diskOf(partition, broker).equals(lane.path())) {
                Chip.Mark role = roleOf(partition, broker);
                chips.put(
                        number,
                        new Chip(number, stayed.contains(number) ? Set.of(role) : Set.of(role, Chip.Mark.ARRIVED)));
            } else if (lane.path().equals(now.copies.get(new Held(broker, partition.name())))) {
                chips.put(number, new Chip(number, Set.of(Chip.Mark.COPYING)));
            } else if (lane.path().isEmpty()) {
                chips.remove(number);
            }
        }
        return List.copyOf(chips.values());
    }

    private Chip.Mark roleOf(Partition partition, int broker) {
        if (partition.leader() == broker) {
            return Chip.Mark.LEADER;
        } else if (!now.claims.isEmpty() && now.claims.contains(new Held(broker, partition.name()))) {
            return Chip.Mark.CLAIMED;
        } else if (partition.leader() == Partition.NO_LEADER) {
            return Chip.Mark.OFFLINE;
        }
        return partition.isr().contains(broker) ? Chip.Mark.FOLLOWER : Chip.Mark.LAGGING;
    }
}
