package org.partitionlab.shell.internal;

import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.terminal.Addresses;
import org.partitionlab.support.internal.LabException;

/** The cluster that commands act on. A task puts itself in between, to see and pace them. */
public interface ClusterControl {
    /** Throws a {@link LabException} that says why, if there is none for now. */
    LabCluster cluster();

    /** Runs a command that may change the cluster. */
    default CommandResult change(Supplier<CommandResult> command) {
        return command.get();
    }

    /** Runs a command that waits for replicas to catch up. */
    default CommandResult await(Supplier<CommandResult> command) {
        return command.get();
    }

    /** Told before a broker is stopped on purpose. */
    default void stopping(int broker) {}

    /** May refuse a new broker's settings, with a {@link LabException}. */
    default void adding(Map<String, String> settings) {}

    /** Goes on with a new, empty cluster. */
    default void replace(Consumer<LabCluster.Builder> changes) {
        throw new LabException("new-cluster works only in the shell of ./lab try EXERCISE --walkthrough.");
    }

    /** Shows, stops or starts a drill's applications, and returns what to print. */
    default String applications(String verb) {
        throw new LabException("no applications are running. Only a drill has them, and they stop at its check.");
    }

    /** The addresses that a command may name. */
    default Addresses addresses() {
        LabCluster cluster = cluster();
        return Addresses.of(
                cluster.brokerIds(), cluster::brokerAddress, cluster::isRunning, cluster.controllerAddress());
    }

    /** For a time in which there is no cluster to act on. */
    static ClusterControl none(String why) {
        return () -> {
            throw new LabException(why);
        };
    }
}
