package org.partitionlab.versions.internal.matrix;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The course on one release.
 *
 * @param version the release that was asked for, and was really loaded
 * @param problem why it could not be run, or not to the end; null if it could
 * @param scenarios those that ran
 */
public record ReleaseRun(String version, @Nullable String problem, List<Scenario> scenarios) {

    Optional<Scenario> scenario(String exercise) {
        return scenarios.stream()
                .filter(scenario -> scenario.exercise().equals(exercise))
                .findFirst();
    }
}
