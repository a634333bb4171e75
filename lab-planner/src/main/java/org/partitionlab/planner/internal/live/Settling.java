package org.partitionlab.planner.internal.live;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.partitionlab.support.internal.Polling;

/** Repeats a read. A broker shows a change a moment after the controller has made it. */
final class Settling {

    /** How long a broker may take to show a change, before what it shows is believed. */
    static final Duration CATCH_UP = Duration.ofSeconds(5);

    static final Polling GENTLY = Polling.every(Duration.ofMillis(20)).slowingTo(Duration.ofSeconds(1));

    private Settling() {}

    /** The first result that is as expected, or the last one within {@link #CATCH_UP}. */
    static <T> T settled(Callable<T> read, Predicate<T> expected) {
        return GENTLY.atMost(CATCH_UP).until(read, expected);
    }
}
