package org.partitionlab.matrix.internal;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The course on one release.
 *
 * @param version the release that was asked for, and was really loaded
 * @param problem why it could not be run, or not to the end; null if it could
 * @param scenarios those that ran
 * @param note what else to know when reading its results; null if nothing
 */
public record ReleaseRun(
        String version,
        @Nullable String problem,
        List<Scenario> scenarios,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String note) {
    public ReleaseRun(String version, @Nullable String problem, List<Scenario> scenarios) {
        this(version, problem, scenarios, null);
    }

    ReleaseRun withNote(String more) {
        return new ReleaseRun(version, problem, scenarios, note == null ? more : note + "\n" + more);
    }

    Optional<Scenario> scenario(String exercise) {
        return scenarios.stream()
                .filter(scenario -> scenario.exercise().equals(exercise))
                .findFirst();
    }
}
