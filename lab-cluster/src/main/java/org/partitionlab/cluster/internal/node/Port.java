package org.partitionlab.cluster.internal.node;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/**
 * A loopback TCP port that stays a node's own, also while the node is stopped.
 *
 * <p>Free ports come from below the range that systems give to outgoing connections, so no client lands on one. Other
 * lab clusters, in this JVM or another, are kept off by a UDP socket with the same number, which the system releases
 * even when the JVM is killed.
 */
public final class Port implements AutoCloseable {
    public static final String HOST = "127.0.0.1";
    private static final int LOWEST = 20_000;
    private static final int COUNT = 12_000;

    private final int number;
    private final DatagramSocket claim;

    private Port(int number, DatagramSocket claim) {
        this.number = number;
        this.claim = claim;
    }

    /** None if all are in use. */
    public static Optional<Port> any() {
        int offset = ThreadLocalRandom.current().nextInt(COUNT);
        return IntStream.range(offset, offset + COUNT)
                .mapToObj(step -> claim(LOWEST + step % COUNT))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** None if it is in use, or is not this user's to open. */
    public static Optional<Port> claim(int number) {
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

    public int number() {
        return number;
    }

    public InetSocketAddress socketAddress() {
        return new InetSocketAddress(claim.getLocalAddress(), number);
    }

    public String address() {
        return HOST + ":" + number;
    }

    @Override
    public void close() {
        claim.close();
    }
}
