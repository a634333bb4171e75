package org.partitionlab.cluster.internal.net;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.OptionalLong;

/** The bytes of one direction of a connection that have been read, and not yet passed on. */
final class Flow {
    /** Beyond this, the relay stops reading, and the sender's own buffer fills as it would on a real network. */
    static final int MOST_HELD = 256 << 10;

    private record Piece(ByteBuffer bytes, long readAt) {}

    private final Deque<Piece> pieces = new ArrayDeque<>();
    private int held;
    private boolean ended;
    private long endedAt;

    void add(ByteBuffer bytes, long now) {
        byte[] copy = new byte[bytes.remaining()];
        bytes.get(copy);
        pieces.add(new Piece(ByteBuffer.wrap(copy), now));
        held += copy.length;
    }

    /** The sender has closed. That, too, takes its time to arrive. */
    void end(long now) {
        endedAt = ended ? endedAt : now;
        ended = true;
    }

    boolean ended() {
        return ended;
    }

    int held() {
        return held;
    }

    boolean wantsMore() {
        return !ended && held < MOST_HELD;
    }

    /** All that is held. Nothing may have been passed on yet. */
    byte[] start() {
        ByteBuffer all = ByteBuffer.allocate(held);
        pieces.forEach(piece -> all.put(piece.bytes.duplicate()));
        return all.array();
    }

    /** Writes what has waited for so long. Says whether the receiver has taken all of that. */
    boolean pass(SocketChannel to, long delay, long now) throws IOException {
        for (Piece next = pieces.peek(); next != null && now - next.readAt >= delay; next = pieces.peek()) {
            held -= to.write(next.bytes);
            if (next.bytes.hasRemaining()) {
                return false;
            }
            pieces.remove();
        }
        return true;
    }

    /** The receiver is gone. */
    void discard() {
        pieces.clear();
        held = 0;
    }

    /** How long it is until the next bytes, or the end, are due; empty if there is neither. */
    OptionalLong wait(long delay, long now) {
        Piece next = pieces.peek();
        return next == null && !ended
                ? OptionalLong.empty()
                : OptionalLong.of((next == null ? endedAt : next.readAt) + delay - now);
    }

    /** Whether the end has arrived, after all the bytes. */
    boolean isOver(long delay, long now) {
        return ended && pieces.isEmpty() && now - endedAt >= delay;
    }
}
