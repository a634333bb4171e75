package org.partitionlab.planner.internal.check;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.support.internal.Phrases;

/** A partition's replicas belong in different racks, as far as there are racks. */
public final class RackRule {
    /** The option with which {@code apply} accepts a needless clash. */
    public static final String OPTION = "--allow-rack-clashes";

    private final Map<Integer, String> racks;
    private final long usable;

    /** A rack is no choice if the state, where there is one, shows all its brokers as down or cordoned. */
    public RackRule(Map<Integer, String> racks, @Nullable ClusterState state) {
        this.racks = racks;
        Map<Integer, String> open = new HashMap<>(racks);
        if (state != null) {
            open.keySet().removeAll(state.facts().cordoned());
            state.downBrokers().forEach(open::remove);
        }
        usable = open.values().stream().distinct().count();
    }

    /** Names those of the brokers that have no rack, if any other has one. */
    public Optional<String> aboutRackless(Stream<Integer> brokers) {
        var rackless = new TreeSet<>(
                brokers.filter(id -> !racks.isEmpty() && !racks.containsKey(id)).toList());
        return Phrases.naming(
                "Brokers with no rack, whose partitions are not checked for rack clashes: ", rackless, ".");
    }

    /** Whether two of the replicas are known to share a rack. */
    public boolean clash(List<Integer> replicas) {
        return racks.keySet().containsAll(replicas) && used(replicas) < replicas.size();
    }

    /** Whether they share a rack although there are racks enough to avoid it. */
    public boolean needlessClash(List<Integer> replicas) {
        return racksMissed(replicas) > 0;
    }

    /** Names the needless clashes that the plan causes, if there are any, and the ways on. */
    public Optional<String> objectionTo(Plan plan, Layout before) {

        return Phrases.naming(
                "The plan puts replicas of one partition in one rack, although another rack is free: ",
                plan.changesTo(before).where(before, this::isBrokenBy).names(),
                ". apply refuses that without " + OPTION + ".");
    }

    /** A move that only leaves an old clash as it is has not caused it. */
    private boolean isBrokenBy(Move move, Partition was) {
        List<String> after = racksOf(move.replicas());
        return needlessClash(move.replicas())
                && (racksMissed(move.replicas()) > racksMissed(was.replicas())
                        || move.replicas().stream()
                                .anyMatch(broker -> !was.replicas().contains(broker)
                                        && Collections.frequency(after, racks.get(broker)) > 1));
    }

    List<String> racksOf(List<Integer> replicas) {
        return replicas.stream().map(broker -> racks.getOrDefault(broker, "")).toList();
    }

    private long racksMissed(List<Integer> replicas) {
        return clash(replicas) ? Math.max(0, Math.min(replicas.size(), usable) - used(replicas)) : 0;
    }

    private long used(List<Integer> replicas) {
        return racksOf(replicas).stream().distinct().count();
    }
}
