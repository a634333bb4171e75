package org.partitionlab.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.partitionlab.cluster.internal.MetadataState;
import org.partitionlab.layout.Partition;
import org.partitionlab.layout.Surroundings;

/** Follows a cluster from state to state, and works out what the controller cannot know of it. */
final class Onlooker {
    private final List<Integer> controllers;
    /** For each running broker that is out of touch, the last state that it can have heard of. */
    private final Map<Integer, MetadataState> lastHeard = new TreeMap<>();

    private final SortedSet<Integer> deadUnnoticed = new TreeSet<>();

    private Circumstances now = Circumstances.CALM;
    private OptionalInt elected = OptionalInt.empty();

    Onlooker(List<Integer> controllers) {
        this.controllers = controllers;
    }

    void changed(Circumstances change) {
        now = change;
        // One that has stopped is not active when it is back, unless it is elected again.
        if (elected.stream().anyMatch(now.stopped()::contains)) {
            elected = OptionalInt.empty();
        }
    }

    void elected(int controller) {
        elected = OptionalInt.of(controller);
    }

    List<Fault> faults() {
        return now.faults();
    }

    /** Call it for each state in turn, and after each change. It leaves the disks out. */
    Surroundings around(MetadataState state) {
        boolean quorum = now.hasQuorum(controllers);
        boolean plain = controllers.size() == 1
                && quorum
                && now.faults().stream().noneMatch(fault -> fault.nodes().containsAll(controllers));
        if (plain && now.faults().isEmpty() && lastHeard.isEmpty() && deadUnnoticed.isEmpty()) {
            return Surroundings.NONE;
        }
        deadUnnoticed.addAll(quorum ? Set.of() : now.stopped());
        deadUnnoticed.removeIf(id -> !isLive(state, id) || !now.stopped().contains(id));
        return new Surroundings(
                List.of(),
                plain
                        ? List.of()
                        : now.controllers(
                                controllers, controllers.size() == 1 ? OptionalInt.of(controllers.get(0)) : elected),
                quorum,
                now.faults().stream()
                        .map(fault -> new Surroundings.NetworkFault(fault.toString(), fault.nodes()))
                        .toList(),
                cutOff(state),
                List.copyOf(deadUnnoticed));
    }

    private List<Surroundings.CutOff> cutOff(MetadataState state) {
        state.brokers().keySet().stream().filter(id -> !hears(id)).forEach(id -> lastHeard.putIfAbsent(id, state));
        // After the repair, it is cut off until the controller has taken it back.
        lastHeard.keySet().removeIf(id -> now.stopped().contains(id) || (hears(id) && isLive(state, id)));
        List<Surroundings.CutOff> cutOff = new ArrayList<>();
        lastHeard.forEach((id, heard) -> {
            if (state.brokers().containsKey(id) && !isLive(state, id)) {
                cutOff.add(new Surroundings.CutOff(id, hears(id) ? List.of() : stillLed(id, heard, state)));
            }
        });
        return cutOff;
    }

    /** During an election, any controller may be the next one. */
    private boolean hears(int broker) {
        return controllers.stream()
                .filter(controller -> elected.orElse(controller) == controller)
                .anyMatch(controller -> now.linked(broker, controller));
    }

    private static boolean isLive(MetadataState state, int id) {
        MetadataState.Registration registration = state.brokers().get(id);
        return registration != null && registration.broker().live();
    }

    private static List<String> stillLed(int broker, MetadataState heard, MetadataState state) {
        return new TreeMap<>(heard.topics())
                .entrySet().stream()
                        .filter(topic -> state.topics().containsKey(topic.getKey()))
                        .flatMap(topic -> topic.getValue().partitions().stream())
                        .filter(partition -> partition.leader() == broker)
                        .map(Partition::name)
                        .toList();
    }
}
