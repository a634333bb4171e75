package org.partitionlab.rehearsal.internal.upgrade;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.jspecify.annotations.Nullable;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.program.Contract;
import org.partitionlab.rehearsal.internal.program.Trial;
import org.partitionlab.rehearsal.internal.run.Stages;

/** All that the stages ask of three controllers and three brokers, so that a test can answer from memory. */
interface Cluster {

    /** Starts every node on this release. Returns Kafka's words if one does not start. */
    Optional<String> open(Setup setup, ReleaseApi release) throws InterruptedException;

    /** The controllers first. */
    List<RolledNode> nodes();

    /** What a client needs: the address, and any login. */
    Map<String, Object> connection();

    Admin admin();

    /** Starts the user's own program on it. */
    Trial trial(Contract contract, Stages stages) throws IOException, InterruptedException;

    /** Starts a stopped node on its release. Returns Kafka's words if it does not start. */
    Optional<String> start(RolledNode node) throws InterruptedException;

    /** Returns Kafka's words if it hangs or fails. */
    Optional<String> tryToStop(RolledNode node) throws InterruptedException;

    /** Kafka's words, if it has halted the node since that started. */
    Optional<String> halt(RolledNode node);

    /** Waits until every node knows what the active controller knows, and every replica is in sync, or a node halts. */
    boolean awaitWhole() throws InterruptedException;

    default List<RolledNode> controllers() {
        return nodes().stream().filter(node -> node.id().isController()).toList();
    }

    default List<RolledNode> brokers() {
        return nodes().stream().filter(node -> !node.id().isController()).toList();
    }

    /**
     * Stops the node if it runs.
     *
     * @throws CannotGoOn if it hangs or fails, since it may then hold on to its port and its files
     */
    default void stop(RolledNode node) throws InterruptedException {
        tryToStop(node).ifPresent(words -> {
            throw new CannotGoOn(new Event.NoStop(node.id(), node.release().version()), words);
        });
    }

    /** Stops the node if it runs, and starts it on this release. Returns Kafka's words if it does not start. */
    default Optional<String> restart(RolledNode node, ReleaseApi release) throws InterruptedException {
        stop(node);
        node.moveTo(release);
        return start(node);
    }

    /** The operation that sets a key, or with no value deletes it. */
    static List<AlterConfigOp> change(String key, @Nullable String value) {
        return List.of(new AlterConfigOp(
                new ConfigEntry(key, value), value == null ? AlterConfigOp.OpType.DELETE : AlterConfigOp.OpType.SET));
    }
}
