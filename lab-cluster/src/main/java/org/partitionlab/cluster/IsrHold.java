package org.partitionlab.cluster;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.partitionlab.cluster.internal.compat.IsrRequests;
import org.partitionlab.cluster.internal.compat.KafkaProcess;
import org.partitionlab.cluster.internal.node.NodeRun;

/** Keeps replicas out of the ISR until it is closed. See {@link LabCluster#holdIsrChanges()}. */
public final class IsrHold implements AutoCloseable {
    private final Map<NodeRun, IsrRequests> held = new HashMap<>();

    IsrHold(List<Node> brokers) {
        try {
            brokers.forEach(broker -> broker.running().ifPresent(run -> hold(broker, run)));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private void hold(Node broker, NodeRun run) {
        run.process().map(KafkaProcess::isrRequests).ifPresent(requests -> {
            Waits.untilNone(
                    "the controller has not replied, or another hold is open on",
                    () -> requests.tryHold() ? List.of() : List.of(broker));
            held.put(run, requests);
        });
    }

    /** Lets the ISRs change again, and returns without waiting for that. A second call does nothing. */
    @Override
    public synchronized void close() {
        held.forEach((run, requests) -> {
            if (!run.ending()) {
                requests.release();
            }
        });
        held.clear();
    }
}
