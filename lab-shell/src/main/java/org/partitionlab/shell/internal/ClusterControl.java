package org.partitionlab.shell.internal;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.terminal.Addresses;
import org.partitionlab.layout.Layout;
import org.partitionlab.support.internal.LabException;

/** The cluster that commands act on. A caller may put itself in between, to see and pace them. */
public interface ClusterControl {
    /** Throws a {@link LabException} that says why, if there is none for now. */
    LabCluster cluster();

    /** Runs a command that may change the cluster. */
    default CommandResult change(List<String> words, Supplier<CommandResult> command) {
        return command.get();
    }

    /** Runs a command that waits for replicas to catch up. */
    default CommandResult await(List<String> words, Supplier<CommandResult> command) {
        return command.get();
    }

    /** Told before a broker or a controller is stopped on purpose. A stop that is not {@code clean} is a crash. */
    default void stopping(int node, boolean clean) {}

    /** Told after a controller's disk was emptied. */
    default void formatted(int controller) {}

    /** Told before the link between two nodes is healed, if its faults are not the user's {@link Faults#OWN}. */
    default void repairing(int one, int other) {}

    /** What the user has to do with the network's faults. */
    enum Faults {
        /** They set them, see them and heal them. */
        OWN,
        /** They see them, and can heal a link that they name. */
        SHOWN,
        /** They can heal a link that they name, and must find it from Kafka's behaviour. */
        HIDDEN
    }

    default Faults faults() {
        return Faults.OWN;
    }

    /** The cluster's layout, as far as this user may see it. */
    default Layout layout() {
        Layout layout = cluster().layout();
        return faults() == Faults.HIDDEN ? layout.asBrokersTellIt() : layout;
    }

    /** May refuse a new broker's settings, with a {@link LabException}. */
    default void adding(Map<String, String> settings) {}

    /** The addresses that a command may name. */
    default Addresses addresses() {
        LabCluster cluster = cluster();
        List<Integer> inTouch = cluster.network().brokersInTouch();
        return Addresses.of(
                cluster.brokerIds(), cluster::brokerAddress, inTouch::contains, cluster.controllerAddress());
    }

    /** For a time in which there is no cluster to act on. */
    static ClusterControl none(String why) {
        return () -> {
            throw new LabException(why);
        };
    }
}
