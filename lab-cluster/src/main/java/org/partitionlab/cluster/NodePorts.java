package org.partitionlab.cluster;

import org.partitionlab.cluster.internal.node.Port;

/**
 * Where a node listens. Both are the same port, unless the cluster has a {@link ClientListener}.
 *
 * @param clients the one for users' clients
 * @param own the plaintext one, for the other nodes and the lab
 */
record NodePorts(Port clients, Port own) implements AutoCloseable {

    private static final int HIGHEST = 65_535;

    static Port any() {
        return Port.any().orElseThrow(() -> new LabClusterException("No port is free on " + Port.HOST + "."));
    }

    static Port exactly(int number) {
        if (number < 1 || number > HIGHEST) {
            throw new LabClusterException(number + " is no port: ports go from 1 to " + HIGHEST + ".");
        }
        return Port.claim(number)
                .orElseThrow(() -> new LabClusterException("Port " + number + " on " + Port.HOST
                        + " is in use, or is not yours to open. Stop what uses it, or choose other ports."));
    }

    @Override
    public void close() {
        clients.close();
        own.close();
    }
}
