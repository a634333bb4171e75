package org.partitionlab.cluster.internal.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.cluster.internal.node.Port;

/** The relay between two plain sockets. */
class RelayTest implements Conditions {
    private final ServerSocket node = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final Port front = Port.any().orElseThrow();
    private final List<String> failures = Collections.synchronizedList(new ArrayList<>());
    private volatile long delay;
    private Relay relay;

    RelayTest() throws IOException {}

    @Override
    public long delay(int from, int to) {
        return delay;
    }

    @Override
    public boolean losesReply(int broker, int apiKey) {
        return false;
    }

    @Override
    public boolean turnsLabAway(int id) {
        return false;
    }

    @Override
    public void failed(String what) {
        failures.add(what);
    }

    @BeforeEach
    void open() throws IOException {
        relay = Relay.start(this);
        relay.open(List.of(new Door(
                        1, Door.Kind.NODES, front.socketAddress(), (InetSocketAddress) node.getLocalSocketAddress())))
                .join();
    }

    @AfterEach
    void close() throws Exception {
        relay.close();
        node.close();
        front.close();
    }

    private static byte[] request(int key, int correlation, String clientId) {
        return ByteBuffer.allocate(14 + clientId.length())
                .putInt(10 + clientId.length())
                .putShort((short) key)
                .putShort((short) 0)
                .putInt(correlation)
                .putShort((short) clientId.length())
                .put(clientId.getBytes())
                .array();
    }

    private void cut(boolean on) {
        delay = on ? CUT : 0;
        relay.conditionsChanged().join();
    }

    @Test
    void aLongCutHoldsABoundedAmountAndHealingDeliversAllOfIt() throws IOException {
        byte[] first = request(18, 0, "broker-2-fetcher-0");
        try (SocketChannel caller = SocketChannel.open(front.socketAddress())) {
            caller.write(ByteBuffer.wrap(first));
            try (Socket called = node.accept()) {
                InputStream arrived = called.getInputStream();
                assertThat(arrived.readNBytes(first.length)).isEqualTo(first);
                cut(true);
                caller.configureBlocking(false);
                ByteBuffer flood = ByteBuffer.allocate(32 << 20);
                new Random(1).nextBytes(flood.array());

                await().pollInterval(Duration.ofMillis(2))
                        .during(Duration.ofMillis(300))
                        .until(() -> caller.write(flood) == 0);

                assertThat(flood.hasRemaining()).isTrue();
                assertThat(relay.load().join().bytes()).isBetween((long) Flow.MOST_HELD, Flow.MOST_HELD + (64L << 10));
                assertThat(arrived.available()).isZero();
                cut(false);
                assertThat(arrived.readNBytes(flood.position()))
                        .isEqualTo(Arrays.copyOf(flood.array(), flood.position()));
            }
        }
        assertThat(failures).isEmpty();
    }

    @Test
    void callersThatGiveUpDuringACutLeaveNothingBehind() throws IOException {
        cut(true);
        for (int attempt = 0; attempt < 100; attempt++) {
            try (Socket caller = new Socket(Port.HOST, front.number())) {
                caller.getOutputStream().write(request(18, 0, "raft-client-2"));
            }
        }

        await().pollInterval(Duration.ofMillis(5))
                .during(Duration.ofMillis(100))
                .until(() -> relay.load().join().connections() == 0);
        assertThat(relay.load().join().bytes()).isZero();
    }

    @Test
    void aCallerThatCannotBeToldIsTheLabsFault() throws IOException {
        try (Socket caller = new Socket(Port.HOST, front.number())) {
            caller.getOutputStream().write(request(18, 0, "stranger"));

            await().until(() -> !failures.isEmpty());
        }
        assertThat(failures).singleElement().asString().contains("\"stranger\"");
    }

    @Test
    void itListensOnItsOneLoopbackAddress() throws IOException {
        // Had it bound all addresses, the port would be taken on this one too. macOS has no such address.
        InetAddress other = InetAddress.getByName("127.0.0.2");
        assumeTrue(System.getProperty("os.name").equals("Linux"));

        try (ServerSocket beside = new ServerSocket(front.number(), 1, other)) {
            assertThat(beside.isBound()).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "broker-7-fetcher-0",
                "raft-client-7",
                "7",
                "broker-7-txn-marker-sender",
                "AddPartitionsManager-client-7"
            })
    void eachCallerBetweenNodesNamesItsNode(String clientId) {
        assertThat(Callers.nodeOf(clientId)).hasValue(7);
    }

    @Test
    void aProduceReplyIsFoundHoweverTheBytesAreCutUp() {
        ByteBuffer replies = ByteBuffer.allocate(36);
        IntStream.of(1, 3, 4)
                .forEach(correlation -> replies.putInt(8).putInt(correlation).putInt(0));
        for (int piece = 1; piece <= replies.capacity(); piece++) {
            Exchanges produce = new Exchanges();
            // Request 2 has acks=0, and gets no reply.
            Stream.of(request(3, 1, "app"), request(0, 2, "app"), request(3, 3, "app"), request(0, 4, "app"))
                    .forEach(bytes -> produce.sent(ByteBuffer.wrap(bytes), (client, acks) -> {}));
            int passed = 0;
            OptionalInt lost = OptionalInt.empty();
            while (lost.isEmpty()) {
                ByteBuffer some = replies.slice(passed, Math.min(piece, replies.capacity() - passed));
                lost = produce.received(some, apiKey -> apiKey == 0);
                passed += lost.orElse(some.limit());
            }

            assertThat(passed).as("in pieces of %d", piece).isBetween(24, 31);
        }
    }
}
