package org.partitionlab.cluster;

/**
 * Where a node listens. Both are the same port, unless the cluster has a {@link ClientListener}.
 *
 * @param clients the one for users' clients
 * @param own the plaintext one, for the other nodes and the lab
 */
record NodePorts(Port clients, Port own) implements AutoCloseable {

    @Override
    public void close() {
        clients.close();
        own.close();
    }
}
