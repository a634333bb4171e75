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

    /** {@code files} has each broker's {@code server.properties}. */
    Health(Layout layout, Map<ConfigResource, Map<String, String>> settings, Map<Integer, Map<String, String>> files) {
        this.layout = layout;
        this.settings = settings;
        this.files = files;
        layout.surroundings().cutOff().forEach(cut -> claimed.addAll(cut.stillLeads()));
    }

    boolean has(Partition partition, Trouble trouble) {
        boolean offline = partition.leader() == Partition.NO_LEADER;
        return switch (trouble) {
            case OFFLINE -> offline;
            case TWO_LEADERS -> !offline && claimed.contains(partition.name());
            case BELOW_MINIMUM -> offline || partition.isr().size() < minimum(partition);
            case UNDER_REPLICATED ->
                partition.isr().size()
                        < partition.replicas().size() - partition.adding().size();
        };
    }

    Optional<Trouble> worst(Partition partition) {
        return Stream.of(Trouble.values())
                .filter(trouble -> has(partition, trouble))
                .findFirst();
    }

    private int minimum(Partition partition) {
        return Stream.of(
                        settingsOf(ConfigResource.Type.TOPIC, partition.topic()),
                        settingsOf(ConfigResource.Type.BROKER, Integer.toString(partition.leader())),
                        settingsOf(ConfigResource.Type.BROKER, ""),
                        files.getOrDefault(partition.leader(), Map.of()))
                .flatMap(source -> Stream.ofNullable(source.get(MINIMUM)))
                .findFirst()
                .map(value -> Integer.valueOf(value.strip()))
                .orElse(1);
    }

    private Map<String, String> settingsOf(ConfigResource.Type type, String name) {
        return settings.getOrDefault(new ConfigResource(type, name), Map.of());
    }

    List<Item> items(List<Column> columns) {
        List<Item> items = new ArrayList<>();
        for (Trouble trouble : Trouble.values()) {
            counted(trouble.name(), trouble.words, true, partition -> has(partition, trouble))
                    .ifPresent(items::add);
        }
        int all = layout.partitions().size();
        Item well = new Item("WELL", all == 0 ? "no partitions" : partitions(all) + " in sync", false, Map.of());
        boolean noTrouble = items.isEmpty();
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
                listed.computeIfAbsent(partition.topic(), this::throttledIn), List.of("*", "" + partition.number()));
        return owners == 0
                ? Optional.empty()
                : Optional.of(
                        item("THROTTLES", Phrases.count(owners, "throttle", "throttles") + " set", false, throttled));
    }

    /** The partitions in a topic's lists of throttled replicas, each of which is {@code PARTITION:BROKER} or a star. */
    private Set<String> throttledIn(String topic) {
        return settingsOf(ConfigResource.Type.TOPIC, topic).entrySet().stream()
                .filter(setting -> Guarantees.isThrottle(setting.getKey()))
                .flatMap(setting -> Stream.of(setting.getValue().split(",", -1)))
                .map(replica -> replica.replaceFirst(":.*", "").strip())
                .collect(Collectors.toSet());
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
