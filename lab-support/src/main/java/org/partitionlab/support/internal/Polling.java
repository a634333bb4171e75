package org.partitionlab.support.internal;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.awaitility.Awaitility;
import org.jspecify.annotations.Nullable;

/**
 * Waits for a condition, on the calling thread. The first look is at once, and a look is never cut short. A time-out is
 * a result, which the caller puts into its own words.
 *
 * @param step the first pause, by which each further one is longer
 * @param longest where the pauses stop growing
 * @param limit after which the last look counts; none, to wait for ever
 */
public record Polling(
        Duration step, Duration longest, @Nullable Duration limit) {

    public static Polling every(Duration pause) {
        return new Polling(pause, pause, null);
    }

    /** For a condition that may be a long way off, and costs a request to look at. */
    public Polling slowingTo(Duration pause) {
        return new Polling(step, pause, limit);
    }

    public Polling atMost(Duration time) {
        return new Polling(step, longest, time);
    }

    /** The first result that is as wanted, or the last one when the time is up. What the look throws is passed on. */
    public <T> T until(Callable<T> look, Predicate<? super T> wanted) {
        long start = System.nanoTime();
        return Awaitility.await()
                .dontCatchUncaughtExceptions()
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval((count, last) -> Collections.min(List.of(step.multipliedBy(count), longest)))
                .forever()
                .until(
                        look,
                        result ->
                                wanted.test(result) || (limit != null && System.nanoTime() - start >= limit.toNanos()));
    }

    /** Says whether the condition came to hold in time. */
    public boolean until(Callable<Boolean> condition) {
        return until(condition, holds -> holds);
    }
}
