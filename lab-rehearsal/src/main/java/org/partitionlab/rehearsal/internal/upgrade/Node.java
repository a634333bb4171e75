package org.partitionlab.rehearsal.internal.upgrade;

import java.util.List;
import java.util.stream.IntStream;
import org.partitionlab.cluster.internal.node.Wiring;

/** One of the rehearsal's nodes, on whichever release. */
record Node(int id) {

    static final List<Node> CONTROLLERS = IntStream.range(0, 3)
            .mapToObj(index -> new Node(Wiring.CONTROLLER_ID + index))
            .toList();
    static final List<Node> BROKERS = List.of(new Node(1), new Node(2), new Node(3));

    boolean isController() {
        return id >= Wiring.CONTROLLER_ID;
    }

    /** Which of the user's files it runs on. */
    Part part() {
        return isController() ? Part.CONTROLLER : Part.BROKERS;
    }

    @Override
    public String toString() {
        return (isController() ? "controller " : "broker ") + id;
    }
}
