package org.partitionlab.cluster;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Runs every step of a clean-up, even if one fails, or the caller was interrupted, as a test that timed out is. */
final class CleanUp {

    private CleanUp() {}

    /** Afterwards it throws the first failure of a step. */
    static void run(Collection<Runnable> steps) {
        List<RuntimeException> failures = failuresOf(steps);
        if (!failures.isEmpty()) {
            failures.stream().skip(1).forEach(failures.get(0)::addSuppressed);
            throw failures.get(0);
        }
    }

    /** Adds the steps' failures to the one that made the clean-up necessary. */
    static void noting(Throwable cause, Collection<Runnable> steps) {
        failuresOf(steps).forEach(cause::addSuppressed);
    }

    private static List<RuntimeException> failuresOf(Collection<Runnable> steps) {
        boolean interrupted = Thread.interrupted();
        List<RuntimeException> failures = new ArrayList<>();
        for (Runnable step : steps) {
            try {
                step.run();
            } catch (RuntimeException e) {
                failures.add(e);
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return failures;
    }
}
