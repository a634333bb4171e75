package org.partitionlab.planner.internal.check;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Spread;
import org.partitionlab.support.internal.Phrases;
import org.partitionlab.support.internal.TextTable;

/** What {@code ./lab show} says about a state. */
public final class HealthReport {
    private HealthReport() {}

    public static String report(ClusterState state) {
        Layout layout = state.layout();
        Map<Integer, Integer> replicas = layout.replicasByBroker();
        Map<Integer, Integer> leaders = layout.leadersByBroker();
        List<List<String>> rows = new ArrayList<>(
                List.of(List.of("broker", "replicas", "leaders", state.racks().isEmpty() ? "" : "rack")));
        for (Broker broker : layout.brokers()) {
            rows.add(List.of(
                    broker.id() + (broker.live() ? "" : " (down)"),
                    "" + replicas.get(broker.id()),
                    "" + leaders.get(broker.id()),
                    Objects.requireNonNullElse(broker.rack(), "")));
        }
        List<String> findings = findings(state);
        boolean small = !layout.partitions().isEmpty()
                && layout.topics().size() <= 6
                && layout.brokers().size() <= 8;
        return Phrases.count(layout.topics().size(), "topic", "topics") + ", "
                + Phrases.count(layout.partitions().size(), "partition", "partitions") + ", "
                + Phrases.count(layout.brokers().size(), "broker", "brokers") + "\n\n"
                + (small ? layout.grid() + "\n" : "") + TextTable.of(rows) + "\n"
                + (findings.isEmpty()
                        ? "Nothing is wrong.\n"
                        : findings.stream()
                                .map(finding -> "- " + finding + "\n")
                                .collect(joining()))
                + (state.live()
                        ? ""
                        : "\nText shows no racks and no empty brokers. Add them with --racks and --brokers.\n");
    }

    /** The most urgent first. */
    public static List<String> findings(ClusterState state) {
        Layout layout = state.layout();
        List<Integer> up =
                layout.brokers().stream().filter(Broker::live).map(Broker::id).toList();
        Map<Integer, String> racks = state.racks();
        List<String> findings = new ArrayList<>(withoutLeader(layout).stream().toList());
        add(
                findings,
                "Brokers that are down",
                layout.brokers().stream()
                        .filter(broker -> !broker.live())
                        .map(Broker::id)
                        .toList());
        add(findings, "Under-replicated", names(layout, partition -> underReplicated(state, partition)));
        add(findings, "Being reassigned now", names(layout, Partition::moving));
        add(
                findings,
                "Replicas that share a rack needlessly",
                names(layout, partition -> Spread.rackClash(partition.replicas(), racks)));
        Map<Integer, Integer> held = layout.replicasByBroker();
        add(
                findings,
                "Empty brokers",
                up.stream().filter(broker -> held.getOrDefault(broker, 0) == 0).toList());
        Layout offsets = layout.only(ClusterState.OFFSETS_TOPIC);
        if (offsets.partitions().size() >= up.size()) {
            Map<Integer, Integer> holds = offsets.replicasByBroker();
            Map<Integer, Integer> leads = offsets.leadersByBroker();
            add(
                    findings,
                    "Brokers that hold nothing of " + ClusterState.OFFSETS_TOPIC + ", and so coordinate no group",
                    up.stream()
                            .filter(broker -> holds.getOrDefault(broker, 0) == 0)
                            .toList());
            add(
                    findings,
                    "Brokers that only follow " + ClusterState.OFFSETS_TOPIC + ", and so coordinate no group",
                    up.stream()
                            .filter(broker -> holds.getOrDefault(broker, 0) > 0 && leads.getOrDefault(broker, 0) == 0)
                            .toList());
        }
        Spread.skew(layout, up).ifPresent(skew -> findings.add("Skew: " + skew + "."));
        Map<Integer, Integer> led = layout.leadersByBroker();
        IntSummaryStatistics leaders =
                up.stream().mapToInt(broker -> led.getOrDefault(broker, 0)).summaryStatistics();
        if (Spread.uneven(leaders)) {
            findings.add("Leader skew: brokers lead from " + Spread.range(leaders) + " partitions.");
        }
        add(
                findings,
                "Not led by the preferred leader",
                names(
                        layout,
                        partition -> partition.leader() != Partition.NO_LEADER
                                && !partition.moving()
                                && partition.leader() != partition.preferredLeader()));
        findings.addAll(throttles(state));
        return findings;
    }

    public static Optional<String> withoutLeader(Layout layout) {
        List<String> offline = names(layout, partition -> partition.leader() == Partition.NO_LEADER);
        return offline.isEmpty()
                ? Optional.empty()
                : Optional.of("Offline, with no leader to copy from: " + Phrases.some(offline) + ".");
    }

    /** A throttle is left over only when nothing is moving. */
    public static List<String> throttles(ClusterState state) {
        List<String> findings = new ArrayList<>();
        if (state.layout().partitions().stream().noneMatch(Partition::moving)) {
            add(
                    findings,
                    "Leftover throttle on topics",
                    state.layout().topics().stream()
                            .filter(topic -> ClusterState.TOPIC_THROTTLES.stream()
                                    .anyMatch(key -> state.setting(topic, key).isPresent()))
                            .toList());
            add(
                    findings,
                    "Leftover throttle on brokers",
                    state.brokerThrottles().entrySet().stream()
                            .filter(broker -> !broker.getValue().isEmpty())
                            .map(Map.Entry::getKey)
                            .sorted()
                            .toList());
        }
        return findings;
    }

    private static boolean underReplicated(ClusterState state, Partition partition) {
        List<Integer> observers = state.observers().getOrDefault(partition.name(), List.of());
        return partition.leader() != Partition.NO_LEADER
                && partition.replicas().stream()
                        .anyMatch(broker -> !partition.isr().contains(broker)
                                && !partition.adding().contains(broker)
                                && !observers.contains(broker));
    }

    private static List<String> names(Layout layout, Predicate<Partition> test) {
        return layout.partitions().stream().filter(test).map(Partition::name).toList();
    }

    private static void add(List<String> findings, String what, List<?> where) {
        if (!where.isEmpty()) {
            findings.add(what + ": " + Phrases.some(where) + ".");
        }
    }
}
