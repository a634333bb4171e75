package org.partitionlab.rehearsal.internal.upgrade;

import java.util.List;
import java.util.Optional;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.jspecify.annotations.Nullable;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;

/** All that the stages ask of a controller and three brokers, so that a test can answer from memory. */
interface Cluster {
    List<Integer> BROKERS = List.of(1, 2, 3);

    /** Works out the nodes' settings, and starts none yet. */
    void prepare(Setup setup);

    /** The controller first. */
    List<MixedNode> nodes();

    String servers();

    Admin admin();

    void begin(MixedNode node, ReleaseApi release) throws InterruptedException;

    /** Waits until every broker knows what the controller knows, and every replica is in sync, or a node halts. */
    boolean awaitWhole();

    default MixedNode controller() {
        return nodes().get(0);
    }

    default List<MixedNode> brokers() {
        return nodes().stream().skip(1).toList();
    }

    /** Stops the node if it runs, and starts it on this release. Returns Kafka's words if it does not start. */
    default Optional<String> restart(MixedNode node, ReleaseApi release) throws InterruptedException {
        node.stop();
        begin(node, release);
        return node.awaitStart();
    }

    /** The operation that sets a key, or with no value deletes it. */
    static List<AlterConfigOp> change(String key, @Nullable String value) {
        return List.of(new AlterConfigOp(
                new ConfigEntry(key, value), value == null ? AlterConfigOp.OpType.DELETE : AlterConfigOp.OpType.SET));
    }
}
