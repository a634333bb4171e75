package org.partitionlab.cluster;

import java.time.Instant;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.partitionlab.layout.Controller;

/**
 * What the controllers' log does not hold, from one time on.
 *
 * @param faults the network's
 * @param stopped the brokers and controllers that do not run
 * @param observers the controllers whose disk has no vote
 */
record Circumstances(Instant time, List<Fault> faults, Set<Integer> stopped, Set<Integer> observers) {
    static final Circumstances CALM = new Circumstances(Instant.EPOCH, List.of(), Set.of(), Set.of());

    boolean linked(int one, int other) {
        return Faults.linked(faults, one, other);
    }

    boolean reachesMajority(int controller, List<Integer> all) {
        return !stopped.contains(controller)
                && all.stream()
                                .filter(other -> !stopped.contains(other)
                                        && !observers.contains(other)
                                        && linked(controller, other))
                                .count()
                        > all.size() / 2;
    }

    boolean hasQuorum(List<Integer> all) {
        return all.stream().anyMatch(controller -> reachesMajority(controller, all));
    }

    /** One that was elected, and has lost its majority since, is not active. */
    List<Controller> controllers(List<Integer> all, OptionalInt elected) {
        return all.stream()
                .map(id -> new Controller(id, roleOf(id, all, elected)))
                .toList();
    }

    private Controller.Role roleOf(int id, List<Integer> all, OptionalInt elected) {
        if (stopped.contains(id)) {
            return Controller.Role.DOWN;
        } else if (observers.contains(id)) {
            return Controller.Role.OBSERVER;
        }
        return elected.equals(OptionalInt.of(id)) && reachesMajority(id, all)
                ? Controller.Role.ACTIVE
                : Controller.Role.STANDBY;
    }
}
