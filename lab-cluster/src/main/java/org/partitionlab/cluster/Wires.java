package org.partitionlab.cluster;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.net.Door;
import org.partitionlab.cluster.internal.net.Relay;

/** A cluster's relay and its faults. A cluster that has not asked for a network has no relay, and never a fault. */
final class Wires implements AutoCloseable {
    private final CircumstanceLog circumstances = new CircumstanceLog();
    private final Faults faults = new Faults(circumstances);
    private final @Nullable Relay relay;

    Wires(boolean canFail) {
        try {
            relay = canFail ? Relay.start(faults) : null;
        } catch (IOException e) {
            throw new LabClusterException("Cannot start the relay: " + e, e);
        }
    }

    boolean canFail() {
        return relay != null;
    }

    CircumstanceLog circumstances() {
        return circumstances;
    }

    Faults faults() {
        return faults;
    }

    void open(List<Door> doors) {
        if (relay != null) {
            Waits.done("open the ports of node " + doors.get(0).node(), relay.open(doors));
        }
    }

    void shut(List<Door> doors) {
        if (relay != null) {
            Waits.ended("close the ports of node " + doors.get(0).node(), relay.shut(doors));
        }
    }

    void change(Consumer<List<Fault>> how) {
        faults.change(how);
        // The next call of the lab's Admin client works that out anew.
        faults.closeToTheLab(Set.of());
        tellRelay();
    }

    /** The lab's own Admin client is refused by these brokers, and by no others. */
    void closeToTheLab(Set<Integer> brokers) {
        if (faults.closeToTheLab(brokers)) {
            tellRelay();
        }
    }

    private void tellRelay() {
        if (relay != null) {
            Waits.done("change the network", relay.conditionsChanged());
        }
    }

    @Override
    public void close() {
        try {
            if (relay != null) {
                relay.close();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
