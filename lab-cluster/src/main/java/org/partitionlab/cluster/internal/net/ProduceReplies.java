package org.partitionlab.cluster.internal.net;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Finds the replies to Produce requests in one connection's bytes, which it is given in pieces of any size. */
final class ProduceReplies {
    private static final short PRODUCE = 0;

    /** A request with {@code acks=0} gets no reply, and so would be remembered for ever. */
    private static final int MOST_REMEMBERED = 1000;

    private final Frames requests = new Frames(12);
    private final Frames replies = new Frames(8);
    private final Deque<Integer> awaited = new ArrayDeque<>();

    void sent(ByteBuffer bytes) {
        requests.scan(bytes, head -> {
            if (head.getShort(4) == PRODUCE) {
                awaited.add(head.getInt(8));
                if (awaited.size() > MOST_REMEMBERED) {
                    awaited.remove();
                }
            }
            return false;
        });
    }

    /** Where in the bytes the first such reply begins for which {@code lose} holds; empty if none does. */
    OptionalInt received(ByteBuffer bytes, BooleanSupplier lose) {
        return replies.scan(bytes, head -> awaited.remove((Object) head.getInt(4)) && lose.getAsBoolean());
    }

    /** Each frame begins with its size, in four bytes. */
    private static final class Frames {
        private final ByteBuffer head;
        private long toSkip;

        Frames(int headLength) {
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
                    if (!head.hasRemaining() && wanted.test(head)) {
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
