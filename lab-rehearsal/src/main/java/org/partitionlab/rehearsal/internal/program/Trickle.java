package org.partitionlab.rehearsal.internal.program;

import java.time.Duration;

/**
 * Lets a few records through to a program that has enough and does nothing: it may wait for the next, or have skipped
 * those.
 */
final class Trickle {

    private static final Duration IDLE = Duration.ofSeconds(2);
    private static final Duration BETWEEN = Duration.ofMillis(300);

    private long next = System.nanoTime() + IDLE.toNanos();

    synchronized void progressed() {
        next = System.nanoTime() + IDLE.toNanos();
    }

    synchronized boolean isDue() {
        boolean due = System.nanoTime() - next >= 0;
        next = due ? System.nanoTime() + BETWEEN.toNanos() : next;
        return due;
    }
}
