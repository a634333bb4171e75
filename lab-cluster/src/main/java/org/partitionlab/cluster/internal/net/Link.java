package org.partitionlab.cluster.internal.net;

import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * One connection through the relay. A cut holds its bytes and keeps both sockets, and healing delivers them late. A
 * connection that is opened during a cut reaches the node only once that is healed, so a long cut piles nothing up.
 */
final class Link {
    private final Door door;
    private final Conditions conditions;
    private final Selector selector;
    private final SocketChannel near;
    private final Flow requests = new Flow();
    private final Flow replies = new Flow();
    private final @Nullable Exchanges exchanges;
    private @Nullable SocketChannel far;
    private OptionalInt caller = OptionalInt.empty();

    Link(Door door, SocketChannel near, Conditions conditions, Selector selector) throws IOException {
        this.door = door;
        this.near = near;
        this.conditions = conditions;
        this.selector = selector;
        exchanges = door.kind() == Door.Kind.CLIENTS ? new Exchanges() : null;
        register(near, SelectionKey.OP_READ);
    }

    private void register(SocketChannel channel, int interest) throws IOException {
        channel.configureBlocking(false);
        channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
        channel.register(selector, interest, this);
    }

    int held() {
        return requests.held() + replies.held();
    }

    /** One of its sockets can be read, or has connected. */
    void ready(SelectionKey key, ByteBuffer buffer, long now) {
        SocketChannel channel = (SocketChannel) key.channel();
        Flow flow = channel.equals(near) ? requests : replies;
        try {
            if (key.isConnectable()) {
                channel.finishConnect();
            } else if (key.isReadable() && channel.read(buffer.clear()) < 0) {
                gone(channel, now);
            } else if (key.isReadable()) {
                take(channel, flow, buffer.flip(), now);
            }
        } catch (IOException resetOrRefused) {
            gone(channel, now);
        }
    }

    private void take(SocketChannel channel, Flow flow, ByteBuffer bytes, long now) {
        OptionalInt lost = OptionalInt.empty();
        if (exchanges != null && channel.equals(near)) {
            exchanges.sent(bytes, (client, acks) -> {
                if (!client.startsWith(Callers.LAB_PREFIX)) {
                    conditions.produces(door.node(), acks);
                }
            });
        } else if (exchanges != null && near.isOpen()) {
            boolean labs = caller.equals(OptionalInt.of(Conditions.LAB));
            lost = exchanges.received(bytes, apiKey -> !labs && conditions.losesReply(door.node(), apiKey));
        }
        flow.add(bytes.limit(lost.orElse(bytes.limit())), now);
        if (lost.isPresent()) {
            gone(channel, now);
        }
    }

    private void gone(SocketChannel channel, long now) {
        (channel.equals(near) ? requests : replies).end(now);
        Relay.closeQuietly(channel);
    }

    /** Passes on what may go. Returns how long it is until more is due, if that is only a matter of time. */
    OptionalLong advance(long now) {
        caller = caller.isPresent() || requests.held() == 0 ? caller : identify();
        boolean turnedAway = caller.equals(OptionalInt.of(Conditions.LAB)) && conditions.turnsLabAway(door.node());
        long there = caller.isEmpty() ? Conditions.CUT : conditions.delay(caller.getAsInt(), door.node());
        long back = caller.isEmpty() ? Conditions.CUT : conditions.delay(door.node(), caller.getAsInt());
        if (far == null && there != Conditions.CUT && !turnedAway) {
            connect(now);
        }
        SocketChannel node = far;
        boolean farIsFull = node != null && !pass(requests, node, there, now);
        boolean nearIsFull = !pass(replies, near, back, now);
        if (turnedAway
                || (requests.ended() && (node == null || replies.ended()))
                || (there != Conditions.CUT && requests.isOver(there, now))
                || (back != Conditions.CUT && replies.isOver(back, now))) {
            close();
            return OptionalLong.empty();
        }
        listen(near, requests, nearIsFull);
        if (node != null) {
            listen(node, replies, farIsFull);
        }
        return LongStream.concat(
                        there == Conditions.CUT || farIsFull ? LongStream.empty() : requests.wait(there, now).stream(),
                        back == Conditions.CUT || nearIsFull ? LongStream.empty() : replies.wait(back, now).stream())
                .min();
    }

    private OptionalInt identify() {
        Optional<String> id =
                door.kind() == Door.Kind.ENCRYPTED ? Optional.empty() : Callers.clientId(requests.start());
        if (door.kind() == Door.Kind.CLIENTS || door.kind() == Door.Kind.ENCRYPTED) {
            // What is no request at all must still reach Kafka, which refuses it.
            return OptionalInt.of(id.orElse("").startsWith(Callers.LAB_PREFIX) ? Conditions.LAB : Conditions.CLIENT);
        }
        if (id.isEmpty()) {
            return OptionalInt.empty();
        }
        OptionalInt node = Callers.nodeOf(id.get());
        if (node.isEmpty() && door.kind() == Door.Kind.NODES) {
            conditions.failed("\"" + id.get() + "\" has called the listener that broker " + door.node()
                    + " has for other brokers. The lab cannot tell which node that is, and so cannot cut it off.");
        }
        return OptionalInt.of(node.orElse(Conditions.CLIENT));
    }

    private void connect(long now) {
        try {
            SocketChannel channel = SocketChannel.open();
            far = channel;
            register(channel, SelectionKey.OP_CONNECT);
            channel.connect(door.back());
        } catch (IOException refused) {
            replies.end(now);
            Relay.closeQuietly(far);
        }
    }

    /** Returns false if the receiver cannot take all that is due. */
    private boolean pass(Flow flow, SocketChannel to, long delay, long now) {
        try {
            if (!to.isOpen()) {
                flow.discard();
                return true;
            }
            return delay == Conditions.CUT || (to.isConnected() && flow.pass(to, delay, now));
        } catch (IOException reset) {
            gone(to, now);
            flow.discard();
            return true;
        }
    }

    private void listen(SocketChannel channel, Flow fromIt, boolean isFull) {
        SelectionKey key = channel.keyFor(selector);
        if (key != null && key.isValid()) {
            key.interestOps(
                    channel.isConnected()
                            ? (fromIt.wantsMore() ? SelectionKey.OP_READ : 0) | (isFull ? SelectionKey.OP_WRITE : 0)
                            : SelectionKey.OP_CONNECT);
        }
    }

    boolean isOpen() {
        return near.isOpen() || (far != null && far.isOpen());
    }

    void close() {
        Relay.closeQuietly(near);
        Relay.closeQuietly(far);
    }
}
