package org.partitionlab.planner.internal.live;

import java.time.Duration;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.partitionlab.support.internal.Polling;

/** The clock by which an apply measures and waits. */
public interface Time {

    Time REAL = new Time() {
        @Override
        public long nanos() {
            return System.nanoTime();
        }

        @Override
        public <T> T until(Supplier<T> look, Predicate<T> wanted) {
            return Polling.every(Duration.ofMillis(20))
                    .slowingTo(Duration.ofSeconds(1))
                    .until(look::get, wanted);
        }
    };

    /** How long a broker may take to show a change of the controller's, before what it shows is believed. */
    Duration CATCH_UP = Duration.ofSeconds(5);

    long nanos();

    /** Looks at once, and then after each pause, until the result is as wanted. */
    <T> T until(Supplier<T> look, Predicate<T> wanted);

    default boolean hasPassed(Duration time, long since) {
        return nanos() - since > time.toNanos();
    }

    /** The first result that is as expected, or the last one within {@link #CATCH_UP}. */
    default <T> T settled(Supplier<T> read, Predicate<T> expected) {
        long start = nanos();
        return until(read, result -> expected.test(result) || hasPassed(CATCH_UP, start));
    }
}
