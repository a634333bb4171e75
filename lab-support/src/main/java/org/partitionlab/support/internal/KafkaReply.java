package org.partitionlab.support.internal;

import java.util.concurrent.Future;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;

/** A {@link Reply} for callers that fail as Kafka's clients do, with its unchecked exceptions. */
public final class KafkaReply {
    private KafkaReply() {}

    public static <T> Reply<T> of(Future<T> call) {
        try {
            return Reply.of(call);
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        }
    }

    public static <T> T get(Future<T> call) {
        return of(call).orThrow(cause -> cause instanceof RuntimeException own ? own : new KafkaException(cause));
    }
}
