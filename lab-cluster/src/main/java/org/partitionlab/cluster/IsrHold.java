package org.partitionlab.cluster;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.partitionlab.cluster.internal.bridge.NodeRun;
import org.partitionlab.cluster.internal.bridge.RunningNode;

/** Keeps replicas out of the ISR until it is closed. See {@link LabCluster#holdIsrChanges()}. */
public final class IsrHold implements AutoCloseable {
    private final Map<NodeRun, RunningNode> held = new HashMap<>();

    IsrHold(List<Node> brokers) {
        try {
            brokers.forEach(broker -> broker.running().ifPresent(run -> hold(broker, run)));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private void hold(Node broker, NodeRun run) {
        run.process().ifPresent(kafka -> {
            Waits.untilNone(
                    "the controller has not replied, or another hold is open on",
                    () -> kafka.tryHoldIsrChanges() ? List.of() : List.of(broker));
            held.put(run, kafka);
        });
    }

    /** Lets the ISRs change again, and returns without waiting for that. A second call does nothing. */
    @Override
    public synchronized void close() {
        held.forEach((run, kafka) -> {
            if (!run.ending()) {
                kafka.releaseIsrChanges();
            }
        });
        held.clear();
    }
}
