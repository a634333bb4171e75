package org.partitionlab.cluster.internal.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells who has opened a connection, from the client id in its first request. */
public final class Callers {
    public static final String LAB_PREFIX = "lab-admin-";

    /** After the request's size, key, version and correlation id. */
    private static final int ID_LENGTH_AT = 12;

    /** A replica fetcher or a marker sender; Raft and the coordinators; and a broker's channels to the controller. */
    private static final Pattern NODE =
            Pattern.compile("(?:broker-|[A-Za-z]+-client-|)(\\d{1,9})(?:-(?:fetcher-\\d+|txn-marker-sender))?");

    private Callers() {}

    /** Empty while the bytes are too few to tell. A request may have no id, which is given as empty text. */
    static Optional<String> clientId(byte[] start) {
        if (start.length < ID_LENGTH_AT + 2) {
            return Optional.empty();
        }
        int length = Math.max(0, ByteBuffer.wrap(start).getShort(ID_LENGTH_AT));
        return start.length < ID_LENGTH_AT + 2 + length
                ? Optional.empty()
                : Optional.of(new String(start, ID_LENGTH_AT + 2, length, UTF_8));
    }

    static OptionalInt nodeOf(String clientId) {
        Matcher node = NODE.matcher(clientId);
        return node.matches() ? OptionalInt.of(Integer.parseInt(node.group(1))) : OptionalInt.empty();
    }
}
