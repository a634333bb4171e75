package org.partitionlab.support.internal;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/**
 * How the wait for a future ended.
 *
 * @param <T> the future's value
 */
public sealed interface Reply<T> {

    /** It succeeded. */
    record Value<T>(T value) implements Reply<T> {}

    /** It failed, or was cancelled. The cause is the work's own exception, not the future's wrapper. */
    record Failed<T>(Throwable cause) implements Reply<T> {}

    /** It had not ended in time, and goes on. */
    record Late<T>(TimeoutException cause) implements Reply<T> {}

    /** For work that has a time limit of its own, as each call of Kafka's clients has. */
    static <T> Reply<T> of(Future<T> future) throws InterruptedException {
        return within(Duration.ofDays(365), future);
    }

    static <T> Reply<T> within(Duration limit, Future<T> future) throws InterruptedException {
        try {
            return new Value<>(future.get(limit.toNanos(), TimeUnit.NANOSECONDS));
        } catch (ExecutionException e) {
            return new Failed<>(requireNonNullElse(e.getCause(), e));
        } catch (CancellationException e) {
            return new Failed<>(e);
        } catch (TimeoutException e) {
            return new Late<>(e);
        }
    }

    /** Why there is no value. */
    default Optional<Throwable> problem() {
        if (this instanceof Failed<T> failed) {
            return Optional.of(failed.cause());
        }
        return this instanceof Late<T> late ? Optional.of(late.cause()) : Optional.empty();
    }

    default T orThrow(Function<Throwable, ? extends RuntimeException> failure) {
        if (this instanceof Value<T> done) {
            return done.value();
        }
        throw failure.apply(problem().orElseThrow());
    }
}
