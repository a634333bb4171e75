package org.partitionlab.runner.internal.study;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.Callable;
import org.partitionlab.support.internal.Polling;

/**
 * Notices when a file is saved. It looks at the file by name, many times a second, which works for editors that save
 * by renaming, and on the shared drives of WSL, where the system sends no events.
 */
final class SaveWatcher {
    private static final Duration INTERVAL = Duration.ofMillis(30);

    private final Path file;
    private final Path script;
    private String taken;
    private String lastLook;

    /** {@code script} is watched too, and need not exist. */
    SaveWatcher(Path file, Path script) {
        this.script = script;
        this.file = file;
        taken = look();
        lastLook = taken;
    }

    /**
     * Whether there is a new save. It must look the same twice, so that a file is not read while it is being written.
     */
    boolean pending() {
        String earlier = lastLook;
        lastLook = look();
        return !lastLook.isEmpty() && lastLook.equals(earlier) && !lastLook.equals(taken);
    }

    void awaitNext() {
        until(this::pending);
        taken = lastLook;
    }

    static void until(Callable<Boolean> condition) {
        Polling.every(INTERVAL).until(condition);
    }

    /** Empty while the file is missing, as it is for a moment when some editors save. */
    private String look() {
        try {
            return look(file) + (Files.exists(script) ? look(script) : "");
        } catch (IOException beingReplaced) {
            return "";
        }
    }

    private static String look(Path saved) throws IOException {
        return Files.getLastModifiedTime(saved) + " " + Arrays.hashCode(Files.readAllBytes(saved));
    }
}
