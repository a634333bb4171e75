package org.partitionlab.rehearsal.internal.upgrade;

import java.util.concurrent.Future;
import org.partitionlab.support.internal.Reply;

/** The cluster is in a state from which no further stage makes sense. */
final class CannotGoOn extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final transient Event event;
    final String kafkaSaid;

    CannotGoOn(Event event, String kafkaSaid) {
        super(event.toString());
        this.event = event;
        this.kafkaSaid = kafkaSaid;
    }

    /** The value of a call that has to succeed. {@code action} completes "The lab could not ...". */
    static <T> T unless(String action, Future<T> call) throws InterruptedException {
        return Reply.of(call).orThrow(cause -> new CannotGoOn(new Event.CallFailed(action), KafkaWords.of(cause)));
    }
}
