package org.partitionlab.cluster;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.common.KafkaFuture;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionTimeoutException;
import org.partitionlab.support.internal.Causes;
import org.partitionlab.support.internal.LabException;

/** Bounded waits, which say what they were waiting for. */
final class Waits {
    static final Duration LIMIT = Duration.ofSeconds(60);

    private Waits() {}

    /** Waits until nothing is pending. A time-out reports what still was. */
    static void untilNone(String pendingWhat, Callable<List<?>> pending) {
        AtomicReference<List<?>> last = new AtomicReference<>(List.of());
        try {
            Awaitility.await()
                    .dontCatchUncaughtExceptions()
                    .pollInSameThread()
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(5))
                    .atMost(LIMIT)
                    .until(() -> {
                        List<?> now = pending.call();
                        last.set(now);
                        return now.isEmpty();
                    });
        } catch (ConditionTimeoutException e) {
            throw new LabClusterException("After " + LIMIT.toSeconds() + " s, " + pendingWhat + ": " + last.get(), e);
        }
    }

    /** Waits until the call has ended, well or badly. */
    static void ended(String what, KafkaFuture<?> call) {
        done(what, call.toCompletionStage().handle((result, error) -> true).toCompletableFuture());
    }

    /** Waits for the future. {@code what} completes the sentence "Could not ...". */
    static <T> T done(String what, Future<T> future) {
        try {
            return future.get(LIMIT.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new LabClusterException("Could not " + what + ": interrupted.", e);
        } catch (TimeoutException e) {
            throw new LabClusterException("Could not " + what + " within " + LIMIT.toSeconds() + " s.", e);
        } catch (ExecutionException e) {
            Throwable root = Causes.root(e);
            String cause = root instanceof LabClusterException || root instanceof LabException
                    ? root.getMessage()
                    : root.toString();
            throw new LabClusterException("Could not " + what + ": " + cause, e.getCause());
        }
    }
}
