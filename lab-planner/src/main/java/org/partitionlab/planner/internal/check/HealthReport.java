package org.partitionlab.planner.internal.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Band;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.planner.internal.model.Spread;
import org.partitionlab.planner.internal.model.Usage;
import org.partitionlab.planner.internal.model.UsageTable;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.support.internal.InternalTopics;
import org.partitionlab.support.internal.Phrases;
import org.partitionlab.support.internal.TextTable;

/** What {@code ./lab show} says about a state. */
public final class HealthReport {
    private HealthReport() {}

    /**
     * The report on these topics, or on all if none is named.
     *
     * @param brokersGiven whether the user has said which brokers exist
     */
    public static String report(ClusterState whole, List<String> topics, boolean brokersGiven) {
        ClusterState state = whole.narrowedTo(topics);
        Layout layout = state.layout();
        Map<Integer, Integer> replicas = layout.replicasByBroker();
        Map<Integer, Integer> leaders = layout.leadersByBroker();
        var cordoned = state.facts().cordoned();
        String rack = state.racks().isEmpty() ? "" : "rack";
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("broker", "replicas", PlanSummary.leadersHeading(state), rack));
        for (Broker broker : layout.brokers()) {
            int id = broker.id();
            String name = id + (broker.live() ? "" : " (down)") + (cordoned.contains(id) ? " (cordoned)" : "");
            rows.add(List.of(name, "" + replicas.get(id), "" + leaders.get(id), Objects.toString(broker.rack(), "")));
        }
        List<String> findings = findings(state, whole.layout());
        int others = whole.layout().topics().size() - layout.topics().size();
        String unchecked = Unchecked.in(state, !state.racks().isEmpty(), brokersGiven);
        String leftOut = Phrases.count(others, "other topic", "other topics");
        boolean seesAll = others == 0 && Unchecked.showsEveryPartition(state);
        String allWell = seesAll ? "Nothing is wrong." : "Nothing is wrong in the part that can be seen.";
        boolean small = !layout.partitions().isEmpty()
                && layout.topics().size() <= 6
                && layout.brokers().size() <= 8;
        return Phrases.count(layout.topics().size(), "topic", "topics") + ", "
                + Phrases.count(layout.partitions().size(), "partition", "partitions") + ", "
                + Phrases.count(layout.brokers().size(), "broker", "brokers") + "\n"
                + (others == 0 ? "" : "Left out of all figures and checks: " + leftOut + ".\n") + "\n"
                + (small ? layout.grid() + "\n" : "") + TextTable.of(rows) + "\n" + bytes(state, others > 0)
                + (findings.isEmpty() ? allWell : "- " + String.join("\n- ", findings)) + "\n"
                + (unchecked.isEmpty() ? "" : "\n" + unchecked);
    }

    private static String bytes(ClusterState state, boolean narrowed) {
        return state.storage().known()
                ? (narrowed ? "The disks' figures count all topics.\n" : "")
                        + UsageTable.of(state, Workload.of(new Plan(List.of()), state))
                        + UsageTable.largestPartitions(state) + "\n"
                : "";
    }

    /** The most urgent first. {@code whole} also has the topics that the state was narrowed from. */
    public static List<String> findings(ClusterState state, Layout whole) {
        Layout layout = state.layout();
        RackRule racks = new RackRule(state.racks(), state);
        List<String> findings = new ArrayList<>(withoutLeader(layout).stream().toList());
        findings.addAll(MinInSync.findings(state));
        add(findings, "Brokers that are down", state.downBrokers());
        findings.addAll(StorageCheck.findings(state));
        add(findings, "Under-replicated", names(layout, partition -> underReplicated(state, partition)));
        add(findings, "Being reassigned now", names(layout, Partition::moving));
        isrOutsiders(layout).ifPresent(findings::add);
        var cordoned = state.facts().cordoned();
        add(findings, "Cordoned brokers, which Kafka refuses in any new replica list", cordoned);
        List<String> clashing = names(layout, partition -> racks.needlessClash(partition.replicas()));
        add(findings, "Replicas that share a rack needlessly", clashing);
        racks.aboutRackless(state.runningBrokers().stream()).ifPresent(findings::add);
        if (state.source() != ClusterState.Source.SOME_PARTITIONS) {
            unevenFactors(layout).ifPresent(findings::add);
            addBalance(findings, state, whole);
        }
        add(findings, "Not led by the preferred leader", names(layout, any -> !any.moving() && hasOtherLeader(any)));
        findings.addAll(throttles(state));
        return findings;
    }

    private static void addBalance(List<String> findings, ClusterState state, Layout whole) {
        Layout layout = state.layout();
        List<Integer> up = state.runningBrokers().stream()
                .filter(id -> !state.facts().cordoned().contains(id))
                .toList();
        Map<Integer, Integer> held = whole.replicasByBroker();
        List<Integer> empty = new ArrayList<>(up);
        empty.removeIf(broker -> held.getOrDefault(broker, 0) > 0);
        state.facts().hidden().values().forEach(empty::removeAll);
        add(findings, "Empty brokers", empty);
        Layout offsets = layout.only(InternalTopics.OFFSETS);
        if (offsets.partitions().size() >= up.size()) {
            Map<Integer, Integer> holds = offsets.replicasByBroker();
            Map<Integer, Integer> leads = offsets.leadersByBroker();
            String idle = InternalTopics.OFFSETS + ", and so coordinate no group";
            var holders = up.stream()
                    .filter(broker -> leads.getOrDefault(broker, 0) == 0)
                    .collect(Collectors.groupingBy(broker -> holds.getOrDefault(broker, 0) > 0));
            add(findings, "Brokers that hold nothing of " + idle, holders.getOrDefault(false, List.of()));
            add(findings, "Brokers that only follow " + idle, holders.getOrDefault(true, List.of()));
        }
        Spread.skew(layout, up).ifPresent(skew -> findings.add("Skew: " + skew + "."));
        Usage usage = Usage.of(state.withLayout(whole));
        StorageCheck.unevenBytes(state.storage(), usage, up, Band.DEFAULT_TOLERANCE)
                .ifPresent(uneven -> findings.add("Uneven bytes: " + uneven + "."));
        add(
                findings,
                "Brokers whose disks are uneven",
                StorageCheck.withUnevenDisks(state.storage(), usage, Band.DEFAULT_TOLERANCE));
        Spread.Range leaders = Spread.count(layout.partitions().stream().map(Partition::leader), up);
        if (leaders.uneven()) {
            findings.add("Leader skew: brokers lead from " + leaders + " partitions.");
        }
        if (layout.topics().size() > 1) {
            add(findings, "Leader skew within topics", Spread.leaderSkewByTopic(layout, up, Partition::leader));
        }
    }

    /** The partitions whose factor is not their topic's commonest. Of two equally common ones, the higher counts. */
    public static Optional<String> unevenFactors(Layout layout) {
        List<String> odd = new ArrayList<>();
        Spread.byTopic(layout).values().forEach(partitions -> {
            Map<Integer, Integer> counts = new HashMap<>();
            partitions.forEach(partition -> counts.merge(partition.target().size(), 1, Integer::sum));
            var commonest = Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey());
            int usual = Collections.max(counts.entrySet(), commonest).getKey();
            partitions.stream()
                    .filter(partition ->
                            !partition.moving() && partition.replicas().size() != usual)
                    .forEach(partition -> odd.add(partition.name() + " has "
                            + Phrases.count(partition.replicas().size(), "replica", "replicas")
                            + " where the topic's others have " + usual));
        });
        return Phrases.naming("Uneven replication factor: ", odd, ".");
    }

    public static Optional<String> isrOutsiders(Layout layout) {
        List<String> outsiders = layout.partitions().stream()
                .filter(partition -> !partition.moving())
                .flatMap(partition -> partition.isr().stream()
                        .filter(broker -> !partition.replicas().contains(broker))
                        .map(broker -> "broker " + broker + " in " + partition.name()))
                .toList();
        return Phrases.naming("In the ISR without being a replica: ", outsiders, ".");
    }

    public static Optional<String> withoutLeader(Layout layout) {
        List<String> offline = names(layout, partition -> partition.leader() == Partition.NO_LEADER);
        return Phrases.naming("Offline, with no leader to copy from: ", offline, ".");
    }

    /** A throttle is left over only when nothing is moving. */
    public static List<String> throttles(ClusterState state) {
        List<String> findings = new ArrayList<>();
        if (state.layout().partitions().stream().noneMatch(Partition::moving)
                && state.storage().movesInFlight().isEmpty()) {
            add(findings, "Leftover throttle on topics", throttledTopics(state));
            add(findings, "Leftover throttle on brokers", throttledBrokers(state));
        }
        clusterThrottle(state).ifPresent(findings::add);
        return findings;
    }

    /** Kafka's tool neither sets nor removes this one, so it is easily forgotten. */
    public static Optional<String> clusterThrottle(ClusterState state) {
        List<String> rates = new ArrayList<>();
        state.facts().clusterThrottles().forEach((key, rate) -> rates.add(rate.isEmpty() ? key : key + "=" + rate));
        String effect = ". It limits the throttled replicas of every broker that has no rate of its own.";
        return Phrases.naming("A throttle rate is set for the whole cluster: ", rates, effect);
    }

    public static List<String> throttledTopics(ClusterState state) {
        return state.layout().topics().stream()
                .filter(topic -> ClusterState.TOPIC_THROTTLES.stream()
                        .anyMatch(key -> state.setting(topic, key).isPresent()))
                .toList();
    }

    public static List<Integer> throttledBrokers(ClusterState state) {
        return state.facts().brokerThrottles().entrySet().stream()
                .filter(broker -> !broker.getValue().isEmpty())
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    /** Whether it is led, but not by its preferred leader. */
    public static boolean hasOtherLeader(Partition partition) {
        return partition.leader() != Partition.NO_LEADER && partition.leader() != partition.preferredLeader();
    }

    private static boolean underReplicated(ClusterState state, Partition partition) {
        List<Integer> observers = state.observers().getOrDefault(partition.name(), List.of());
        return partition.leader() != Partition.NO_LEADER
                && partition.replicas().stream()
                        .anyMatch(broker -> !partition.isr().contains(broker)
                                && !partition.adding().contains(broker)
                                && !observers.contains(broker));
    }

    /** Kafka's own topics come last, since a message names only the first few. */
    public static List<String> names(Layout layout, Predicate<Partition> test) {
        return layout.partitions().stream()
                .filter(test)
                .sorted(Comparator.comparing(partition -> InternalTopics.includes(partition.topic())))
                .map(Partition::name)
                .toList();
    }

    private static void add(List<String> findings, String what, Collection<?> where) {
        Phrases.naming(what + ": ", where, ".").ifPresent(findings::add);
    }
}
