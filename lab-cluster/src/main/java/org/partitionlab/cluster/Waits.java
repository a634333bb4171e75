package org.partitionlab.cluster;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.apache.kafka.common.KafkaFuture;
import org.partitionlab.support.internal.Causes;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Polling;
import org.partitionlab.support.internal.Reply;

/** Bounded waits, which say what they were waiting for. */
final class Waits {
    static final Duration LIMIT = Duration.ofSeconds(60);

    private Waits() {}

    /** Waits until nothing is pending. A time-out reports what still was. */
    static void untilNone(String pendingWhat, Callable<List<?>> pending) {
        List<?> last = Polling.every(Duration.ofMillis(5)).atMost(LIMIT).until(pending, List::isEmpty);
        if (!last.isEmpty()) {
            throw new LabClusterException("After " + LIMIT.toSeconds() + " s, " + pendingWhat + ": " + last);
        }
    }

    /** Waits until the call has ended, well or badly. */
    static void ended(String what, KafkaFuture<?> call) {
        ended(what, call.toCompletionStage().toCompletableFuture());
    }

    static void ended(String what, CompletableFuture<?> call) {
        done(what, call.handle((result, error) -> true));
    }

    /** Waits for the future. {@code what} completes the sentence "Could not ...". */
    static <T> T done(String what, Future<T> future) {
        Reply<T> reply;
        try {
            reply = Reply.within(LIMIT, future);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new LabClusterException("Could not " + what + ": interrupted.", e);
        }
        if (reply instanceof Reply.Late<T> late) {
            throw new LabClusterException("Could not " + what + " within " + LIMIT.toSeconds() + " s.", late.cause());
        }
        return reply.orThrow(problem -> {
            Throwable root = Causes.root(problem);
            boolean ours = root instanceof LabClusterException || root instanceof LabException;
            return new LabClusterException("Could not " + what + ": " + (ours ? root.getMessage() : root), problem);
        });
    }
}
