package org.partitionlab.matrix.internal;

import com.github.difflib.DiffUtils;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An observation that has two values: on two releases, or in the baseline and now.
 *
 * @param exercise where it is made
 * @param observation its name
 * @param from the release of the earlier value
 * @param to the release on which the other value appears
 * @param before the earlier value, or null if it was not observed
 * @param after the other value, or null if it was not observed
 */
public record ObservationChange(
        String exercise,
        String observation,
        String from,
        String to,
        @Nullable String before,
        @Nullable String after) {

    /** A scenario that failed may have stopped early, so what it lacks is no change. */
    static List<ObservationChange> between(String from, Scenario before, String to, Scenario after) {
        Set<String> names = new LinkedHashSet<>(after.observations().keySet());
        names.addAll(before.observations().keySet());
        return names.stream()
                .map(name -> new ObservationChange(
                        after.exercise(),
                        name,
                        from,
                        to,
                        before.observations().get(name),
                        after.observations().get(name)))
                .filter(change -> !Objects.equals(change.before, change.after))
                .filter(change -> (change.before != null || before.failure() == null)
                        && (change.after != null || after.failure() == null))
                .toList();
    }

    /** Each release against the nearest earlier one that ran the same exercise. */
    static List<ObservationChange> across(List<ReleaseRun> runs) {
        List<ObservationChange> changes = new ArrayList<>();
        Map<String, ReleaseRun> latest = new HashMap<>();
        for (ReleaseRun run : runs) {
            for (Scenario scenario : run.scenarios()) {
                ReleaseRun earlier = latest.get(scenario.exercise());
                if (earlier != null) {
                    changes.addAll(between(
                            earlier.version(),
                            earlier.scenario(scenario.exercise()).orElseThrow(),
                            run.version(),
                            scenario));
                }
                if (earlier == null || scenario.failure() == null) {
                    latest.put(scenario.exercise(), run);
                }
            }
        }
        return changes;
    }

    String name() {
        return exercise + ": " + observation;
    }

    /** The lines that differ, after {@code -} and {@code +}. */
    String diff() {
        StringBuilder diff = new StringBuilder();
        for (var delta : DiffUtils.diff(lines(before), lines(after)).getDeltas()) {
            delta.getSource().getLines().forEach(line -> diff.append("- " + line + "\n"));
            delta.getTarget().getLines().forEach(line -> diff.append("+ " + line + "\n"));
        }
        return diff.toString();
    }

    static String shown(@Nullable String value) {
        return value == null ? "(not observed)" : value.isEmpty() ? "(nothing)" : value;
    }

    private static List<String> lines(@Nullable String value) {
        return shown(value).lines().toList();
    }
}
