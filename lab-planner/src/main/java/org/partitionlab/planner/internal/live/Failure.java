package org.partitionlab.planner.internal.live;

import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** Why a request failed, or a part of it. {@code said} is Kafka's own sentence, with no secret in it. */
public record Failure(Request request, String address, Kind kind, String said) {

    enum Kind {
        TIMED_OUT,
        NOT_AUTHORISED,
        /** The topic or the partition does not exist. */
        DELETED,
        /** The broker does not have the replica. */
        NO_REPLICA,
        OTHER
    }

    /** Whether it would meet every later request too. After a time-out, the request may even have been carried out. */
    boolean endsTheRun() {
        return kind == Kind.NOT_AUTHORISED || kind == Kind.TIMED_OUT;
    }

    /** Throws for a failure that is not of the excused kind. */
    static void requireNone(Map<?, Failure> errors, Kind excused) {
        for (Failure error : errors.values()) {
            if (error.kind != excused) {
                throw error.exception();
            }
        }
    }

    /** Names them all, and gives the first one's cause. */
    static Optional<String> warning(String what, SortedMap<?, Failure> errors) {
        return errors.values().stream()
                .findFirst()
                .map(first -> what + " " + Phrases.some(errors.keySet()) + ": " + first.cause());
    }

    /** A whole sentence or two. */
    String cause() {
        return switch (kind) {
            case TIMED_OUT ->
                request == Request.CONNECT
                        ? "no answer in time. Check the address, and give --command-config if the cluster needs TLS"
                                + " or a login."
                        : "no answer in time.";
            case NOT_AUTHORISED -> "not authorised. The login needs " + request.acl + ".";
            case DELETED, NO_REPLICA, OTHER -> said;
        };
    }

    LabException exception() {
        return new LabException("Could not " + request.what + " (" + address + "): " + cause());
    }
}
