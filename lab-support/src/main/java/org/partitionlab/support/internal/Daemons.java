package org.partitionlab.support.internal;

import java.util.concurrent.ThreadFactory;

/** Threads that do not keep the JVM from ending. */
public final class Daemons {
    private Daemons() {}

    /** Its threads have this name, and are not started. */
    public static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    public static Thread start(String name, Runnable work) {
        Thread thread = named(name).newThread(work);
        thread.start();
        return thread;
    }
}
