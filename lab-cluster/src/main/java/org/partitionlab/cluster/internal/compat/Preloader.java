package org.partitionlab.cluster.internal.compat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.partitionlab.support.internal.Daemons;
import org.partitionlab.support.internal.Resources;

/**
 * Loads and verifies Kafka's classes on a second thread, ahead of the first cluster, which would otherwise do that one
 * class at a time. It initialises none: two threads that do so can deadlock.
 *
 * <p>The list is only a hint, so names that a release lacks do no harm. docs/speed.adoc says how to make it anew.
 */
public final class Preloader {
    private static final AtomicBoolean STARTED = new AtomicBoolean();

    private Preloader() {}

    /** Does nothing after the first call in a JVM. */
    public static void start() {
        if (Runtime.getRuntime().availableProcessors() > 1 && !STARTED.getAndSet(true)) {
            Daemons.start("lab-preload", Preloader::loadAll);
        }
    }

    private static void loadAll() {
        try {
            Resources.text(Preloader.class, "preload.txt").lines().forEach(Preloader::load);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @SuppressWarnings("ReturnValueIgnored") // Asking for its constructors is what makes the JVM verify a class.
    private static void load(String name) {
        try {
            Class.forName(name, false, Reflection.loader()).getConstructors();
        } catch (ClassNotFoundException | LinkageError e) {
            // Not in this release.
        }
    }
}
