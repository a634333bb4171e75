package org.partitionlab.cluster.internal.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.apache.kafka.common.protocol.ByteBufferAccessor;

/** Pairs the requests and the replies in one connection's bytes, which it is given in pieces of any size. */
final class Exchanges {

    private static final short PRODUCE = 0;
    private static final short FIRST_WITH_TRANSACTIONS = 3;
    private static final short FIRST_COMPACT = 9;

    /** A request with {@code acks=0} gets no reply, and so would be remembered for ever. */
    private static final int MOST_REMEMBERED = 1000;

    /** Enough for a client id and a transactional id, which come before {@code acks}. */
    private final Frames requests = new Frames(12, 256);

    private final Frames replies = new Frames(8, 8);
    /** The kind of each request, by its correlation id. */
    private final Map<Integer, Short> awaited = new LinkedHashMap<>();

    /** {@code produces} is told the client id and the {@code acks} of each Produce request. */
    void sent(ByteBuffer bytes, BiConsumer<String, Integer> produces) {
        requests.scan(bytes, head -> {
            awaited.put(head.getInt(8), head.getShort(4));
            if (awaited.size() > MOST_REMEMBERED) {
                awaited.remove(awaited.keySet().iterator().next());
            }
            if (head.getShort(4) == PRODUCE) {
                readProduce(head.duplicate().flip(), produces);
            }
            return false;
        });
    }

    private static void readProduce(ByteBuffer head, BiConsumer<String, Integer> produces) {
        try {
            short version = head.getShort(6);
            byte[] client = new byte[Math.max(0, head.position(12).getShort())];
            head.get(client);
            int transactionalId = 0;
            if (version >= FIRST_COMPACT) {
                // The header has no tagged fields.
                head.get();
                transactionalId = new ByteBufferAccessor(head).readUnsignedVarint() - 1;
            } else if (version >= FIRST_WITH_TRANSACTIONS) {
                transactionalId = head.getShort();
            }
            produces.accept(
                    new String(client, UTF_8), (int) head.getShort(head.position() + Math.max(0, transactionalId)));
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
            // Its ids are too long for the head, or it is no request at all. The bytes pass either way.
        }
    }

    /** Where in the bytes the first reply begins for whose kind of request {@code lose} holds; empty if none does. */
    OptionalInt received(ByteBuffer bytes, IntPredicate lose) {
        return replies.scan(bytes, head -> {
            Short kind = awaited.remove(head.getInt(4));
            return kind != null && lose.test(kind);
        });
    }

    /** Each frame begins with its size, in four bytes. */
    private static final class Frames {
        private final ByteBuffer head;
        private final int shortest;
        private long toSkip;

        Frames(int shortest, int headLength) {
            this.shortest = shortest;
            head = ByteBuffer.allocate(headLength);
        }

        /** Stops at the first frame whose head is wanted. If that began in earlier bytes, its place is 0. */
        OptionalInt scan(ByteBuffer bytes, Predicate<ByteBuffer> wanted) {
            int at = 0;
            while (at < bytes.limit()) {
                if (toSkip > 0) {
                    int skipped = (int) Math.min(toSkip, bytes.limit() - at);
                    toSkip -= skipped;
                    at += skipped;
                    continue;
                }
                head.put(bytes.get(at++));
                int length = head.position();
                long whole = length < 4 ? Long.MAX_VALUE : 4 + Integer.toUnsignedLong(head.getInt(0));
                // An old SASL token is a frame too, and may be shorter than a head.
                if (!head.hasRemaining() || length == whole) {
                    if (length >= shortest && wanted.test(head)) {
                        return OptionalInt.of(Math.max(0, at - length));
                    }
                    toSkip = whole - length;
                    head.clear();
                }
            }
            return OptionalInt.empty();
        }
    }
}
