package org.partitionlab.cluster;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A loopback TCP port that stays a node's own, also while the node is stopped.
 *
 * <p>Free ports come from below the range that systems give to outgoing connections, so no client lands on one. Other
 * lab clusters, in this JVM or another, are kept off by a UDP socket with the same number, which the system releases
 * even when the JVM is killed.
 */
final class Port implements AutoCloseable {
    static final String HOST = "127.0.0.1";
    private static final int LOWEST = 20_000;
    private static final int COUNT = 12_000;
    private static final int HIGHEST = 65_535;

    private final int number;
    private final DatagramSocket claim;

    private Port(int number, DatagramSocket claim) {
        this.number = number;
        this.claim = claim;
    }

    static Port any() {
        int offset = ThreadLocalRandom.current().nextInt(COUNT);
        for (int tried = 0; tried < COUNT; tried++) {
            Optional<Port> port = claim(LOWEST + (offset + tried) % COUNT);
            if (port.isPresent()) {
                return port.get();
            }
        }
        throw new LabClusterException(
                "No port from " + LOWEST + " to " + (LOWEST + COUNT) + " is free on " + HOST + ".");
    }

    static Port exactly(int number) {
        if (number < 1 || number > HIGHEST) {
            throw new LabClusterException(number + " is no port: ports go from 1 to " + HIGHEST + ".");
        }
        return claim(number)
                .orElseThrow(() -> new LabClusterException("Port " + number + " on " + HOST
                        + " is in use, or is not yours to open. Stop what uses it, or choose other ports."));
    }

    private static Optional<Port> claim(int number) {
        DatagramSocket claim = null;
        try (ServerSocket probe = new ServerSocket()) {
            InetSocketAddress address =
                    new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), number);
            claim = new DatagramSocket(address);
            probe.setReuseAddress(true);
            probe.bind(address);
            return Optional.of(new Port(number, claim));
        } catch (IOException inUse) {
            if (claim != null) {
                claim.close();
            }
            return Optional.empty();
        }
    }

    String address() {
        return HOST + ":" + number;
    }

    @Override
    public void close() {
        claim.close();
    }
}
