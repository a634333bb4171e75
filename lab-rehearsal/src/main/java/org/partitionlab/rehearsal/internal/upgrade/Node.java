package org.partitionlab.rehearsal.internal.upgrade;

import org.partitionlab.cluster.internal.node.Wiring;

/** One of the rehearsal's nodes, on whichever release. */
record Node(int id) {
    static final Node CONTROLLER = new Node(Wiring.CONTROLLER_ID);

    boolean isController() {
        return equals(CONTROLLER);
    }

    /** Which of the user's files it runs on. */
    Part part() {
        return isController() ? Part.CONTROLLER : Part.BROKERS;
    }

    @Override
    public String toString() {
        return isController() ? "the controller" : "broker " + id;
    }
}
