package org.partitionlab.support.internal;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Something to do if the JVM is ended, as by Ctrl-C, before {@link #cancel} is called. */
public final class OnExit {
    private final Thread hook;

    public OnExit(Action action) {
        hook = new Thread(() -> {
            try {
                action.run();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Says whether that was in time. If not, the JVM is ending, and the action runs. */
    public boolean cancel() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
            return true;
        } catch (IllegalStateException ending) {
            return false;
        }
    }

    /** What to do. */
    public interface Action {
        void run() throws IOException;
    }
}
