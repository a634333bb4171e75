package org.partitionlab.runner.internal.matrix;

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
public record Change(
        String exercise,
        String observation,
        String from,
        String to,
        @Nullable String before,
        @Nullable String after) {

    /** A scenario that failed may have stopped early, so what it lacks is no change. */
    static List<Change> between(String from, Scenario before, String to, Scenario after) {
        Set<String> names = new LinkedHashSet<>(after.observations().keySet());
        names.addAll(before.observations().keySet());
        return names.stream()
                .map(name -> new Change(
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
    static List<Change> across(List<Column> columns) {
        List<Change> changes = new ArrayList<>();
        Map<String, Column> latest = new HashMap<>();
        for (Column column : columns) {
            for (Scenario scenario : column.scenarios()) {
                Column earlier = latest.get(scenario.exercise());
                if (earlier != null) {
                    changes.addAll(between(
                            earlier.version(),
                            earlier.scenario(scenario.exercise()).orElseThrow(),
                            column.version(),
                            scenario));
                }
                if (earlier == null || scenario.failure() == null) {
                    latest.put(scenario.exercise(), column);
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
            delta.getSource()
                    .getLines()
                    .forEach(line -> diff.append("- ").append(line).append('\n'));
            delta.getTarget()
                    .getLines()
                    .forEach(line -> diff.append("+ ").append(line).append('\n'));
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
