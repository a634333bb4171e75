package org.partitionlab.live.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.cluster.internal.ChangedSettings;
import org.partitionlab.cluster.internal.CopyRate;
import org.partitionlab.layout.Controller;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.layout.Surroundings;
import org.partitionlab.layout.internal.Column;
import org.partitionlab.support.internal.Guarantees;
import org.partitionlab.support.internal.Phrases;

/** The line that the page opens with. Partitions count as they do for {@code kafka-topics.sh --describe}. */
final class Health {
    private static final String MINIMUM = "min.insync.replicas";

    /** What a partition can suffer from, the worst first. */
    enum Trouble {
        OFFLINE("offline"),
        DEAD_LEADER("led by a dead broker"),
        TWO_LEADERS("with two leaders"),
        BELOW_MINIMUM("below " + MINIMUM),
        UNDER_REPLICATED("under-replicated");

        final String words;

        Trouble(String words) {
            this.words = words;
        }
    }

    /**
     * One part of the line.
     *
     * @param id stays the same from step to step
     * @param partitions those that it leads to, by topic
     */
    record Item(String id, String text, boolean alarm, Map<String, List<Integer>> partitions) {}

    private final Layout layout;
    private final Map<ConfigResource, Map<String, String>> settings;
    private final Map<Integer, Map<String, String>> files;
    private final Set<String> claimed = new HashSet<>();
    private final List<DiskCopy> copies;
    private final Set<String> copied;
    /** By the names of the partitions that have any. */
    private final Map<String, List<Trouble>> troubles = new HashMap<>();

    /** {@code files} has each broker's {@code server.properties}. */
    Health(Layout layout, Map<ConfigResource, Map<String, String>> settings, Map<Integer, Map<String, String>> files) {
        this.layout = layout;
        this.settings = settings;
        this.files = files;
        layout.surroundings().cutOff().forEach(cut -> claimed.addAll(cut.stillLeads()));
        copies = DiskCopy.on(layout.surroundings().disks());
        copied = copies.stream().map(DiskCopy::name).collect(Collectors.toSet());
        for (Partition partition : layout.partitions()) {
            Stream.of(Trouble.values())
                    .filter(trouble -> has(partition, trouble))
                    .forEach(trouble -> troubles.computeIfAbsent(partition.name(), unused -> new ArrayList<>())
                            .add(trouble));
        }
    }

    /** The worst first. */
    List<Trouble> troublesOf(Partition partition) {
        return troubles.getOrDefault(partition.name(), List.of());
    }

    boolean changesDisk(Partition partition) {
        return copied.contains(partition.name());
    }

    private boolean has(Partition partition, Trouble trouble) {
        boolean offline = partition.leader() == Partition.NO_LEADER;
        return switch (trouble) {
            case OFFLINE -> offline;
            case DEAD_LEADER -> layout.surroundings().deadUnnoticed().contains(partition.leader());
            case TWO_LEADERS -> !offline && claimed.contains(partition.name());
            case BELOW_MINIMUM -> offline || partition.isr().size() < minimum(partition);
            case UNDER_REPLICATED ->
                partition.isr().size()
                        < partition.replicas().size() - partition.adding().size();
        };
    }

    private int minimum(Partition partition) {
        return Stream.of(
                        ChangedSettings.ofTopic(settings, partition.topic(), MINIMUM),
                        ChangedSettings.ofBroker(settings, partition.leader(), MINIMUM),
                        Optional.ofNullable(
                                files.getOrDefault(partition.leader(), Map.of()).get(MINIMUM)))
                .flatMap(Optional::stream)
                .findFirst()
                .map(value -> Integer.valueOf(value.strip()))
                .orElse(1);
    }

    List<Item> items(List<Column> columns) {
        List<Item> items = new ArrayList<>();
        for (Trouble trouble : Trouble.values()) {
            counted(
                            trouble.name(),
                            trouble.words,
                            true,
                            partition -> troublesOf(partition).contains(trouble))
                    .ifPresent(items::add);
        }
        int all = layout.partitions().size();
        Item well = new Item("WELL", all == 0 ? "no partitions" : partitions(all) + " in sync", false, Map.of());
        // With no quorum, a dead follower stays in each ISR.
        boolean noTrouble =
                items.isEmpty() && layout.surroundings().deadUnnoticed().isEmpty();
        columns.stream()
                .filter(column -> column.state() != Column.State.RUNNING)
                .forEach(column -> items.add(item(
                        "BROKER-" + column.id(),
                        "broker " + column.id() + " " + column.state().words(),
                        true,
                        partition -> partition.replicas().contains(column.id()))));
        items.addAll(controllers());
        layout.surroundings().faults().forEach(fault -> items.add(fault(fault, columns)));
        if (noTrouble) {
            items.add(well);
        }
        counted("MOVES", "moving", false, Partition::moving).ifPresent(items::add);
        if (!copies.isEmpty()) {
            String text = Phrases.count(copies.size(), "replica", "replicas") + " moving between disks";
            items.add(item("COPIES", text, false, this::changesDisk));
        }
        throttles().ifPresent(items::add);
        items.sort(Comparator.comparing(item -> !item.alarm()));
        return items;
    }

    private List<Item> controllers() {
        Surroundings around = layout.surroundings();
        List<Item> items = new ArrayList<>();
        if (!around.controllers().isEmpty()) {
            OptionalInt active = around.activeController();
            items.add(new Item(
                    "QUORUM",
                    active.isPresent()
                            ? "controller " + active.getAsInt() + " active"
                            : around.quorum() ? "controllers are electing" : "no quorum: no leader can change",
                    active.isEmpty(),
                    Map.of()));
        }
        around.controllers().stream()
                .filter(one -> one.role() == Controller.Role.DOWN || one.role() == Controller.Role.OBSERVER)
                .forEach(one -> items.add(new Item(
                        "CONTROLLER-" + one.id(),
                        "controller " + one.id() + (one.role() == Controller.Role.DOWN ? " down" : " has no vote"),
                        true,
                        Map.of())));
        return items;
    }

    /** It concerns the partitions that are on all the brokers that it names. */
    private Item fault(Surroundings.NetworkFault fault, List<Column> columns) {
        List<Integer> brokers =
                columns.stream().map(Column::id).filter(fault.nodes()::contains).toList();
        return item(
                "FAULT-" + fault.words(),
                fault.words(),
                true,
                partition -> !brokers.isEmpty() && partition.replicas().containsAll(brokers));
    }

    private Optional<Item> throttles() {
        long owners = settings.values().stream()
                .filter(own -> own.entrySet().stream()
                        .anyMatch(setting -> Guarantees.isThrottle(setting.getKey())
                                && !setting.getValue().isBlank()))
                .count();
        Map<String, Set<String>> listed = new HashMap<>();
        Predicate<Partition> throttled = partition -> !Collections.disjoint(
                listed.computeIfAbsent(partition.topic(), topic -> CopyRate.throttledPartitions(settings, topic)),
                List.of("*", "" + partition.number()));
        return owners == 0
                ? Optional.empty()
                : Optional.of(
                        item("THROTTLES", Phrases.count(owners, "throttle", "throttles") + " set", false, throttled));
    }

    private Optional<Item> counted(String id, String words, boolean alarm, Predicate<Partition> which) {
        long count = layout.partitions().stream().filter(which).count();
        return count == 0 ? Optional.empty() : Optional.of(item(id, partitions(count) + " " + words, alarm, which));
    }

    private static String partitions(long count) {
        return Phrases.count(count, "partition", "partitions");
    }

    private Item item(String id, String text, boolean alarm, Predicate<Partition> which) {
        return new Item(
                id,
                text,
                alarm,
                layout.partitions().stream()
                        .filter(which)
                        .collect(Collectors.groupingBy(
                                Partition::topic, Collectors.mapping(Partition::number, Collectors.toList()))));
    }
}
