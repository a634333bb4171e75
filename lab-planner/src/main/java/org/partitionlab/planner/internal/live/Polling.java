package org.partitionlab.planner.internal.live;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.awaitility.Awaitility;

/** Repeats a read. A broker shows a change a moment after the controller has made it. */
final class Polling {

    /** How long a broker may take to show a change, before what it shows is believed. */
    static final Duration CATCH_UP = Duration.ofSeconds(5);

    private static final Duration SLOWEST = Duration.ofSeconds(1);

    private Polling() {}

    /** The first result that is as expected, or the last one within {@link #CATCH_UP}. */
    static <T> T settled(Callable<T> read, Predicate<T> expected) {
        long deadline = System.nanoTime() + CATCH_UP.toNanos();
        return until(read, result -> expected.test(result) || System.nanoTime() > deadline);
    }

    /** The condition must have a time limit of its own. */
    static <T> T until(Callable<T> read, Predicate<T> condition) {
        return Awaitility.await()
                .dontCatchUncaughtExceptions()
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval((count, last) -> Collections.min(List.of(Duration.ofMillis(20L * count), SLOWEST)))
                .forever()
                .until(read, condition);
    }
}
