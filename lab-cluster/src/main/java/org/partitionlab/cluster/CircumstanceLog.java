package org.partitionlab.cluster;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every change of a cluster's {@link Circumstances}, oldest first. */
final class CircumstanceLog {
    private final List<Circumstances> changes = new ArrayList<>(List.of(Circumstances.CALM));

    synchronized Circumstances now() {
        return changes.get(changes.size() - 1);
    }

    /** All but the first so many. */
    synchronized List<Circumstances> after(int known) {
        return List.copyOf(changes.subList(known, changes.size()));
    }

    synchronized boolean hadFaults() {
        return changes.stream().anyMatch(change -> !change.faults().isEmpty());
    }

    synchronized void faults(List<Fault> faults) {
        add(faults, now().stopped(), now().observers());
    }

    synchronized void stopped(int node, boolean stopped) {
        add(now().faults(), with(now().stopped(), node, stopped), now().observers());
    }

    synchronized void observes(int controller, boolean observes) {
        add(now().faults(), now().stopped(), with(now().observers(), controller, observes));
    }

    private void add(List<Fault> faults, Set<Integer> stopped, Set<Integer> observers) {
        if (!now().equals(new Circumstances(now().time(), faults, stopped, observers))) {
            changes.add(new Circumstances(Instant.now(), faults, stopped, observers));
        }
    }

    private static Set<Integer> with(Set<Integer> nodes, int node, boolean among) {
        return Stream.concat(nodes.stream(), Stream.of(node))
                .filter(id -> among || id != node)
                .collect(Collectors.toUnmodifiableSet());
    }
}
