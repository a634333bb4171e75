package org.partitionlab.rehearsal.internal.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.RequestRange;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.TextTable;

/**
 * What two releases define differently.
 *
 * @param from the one's version
 * @param to the other's
 * @param differences those that can break come first
 */
public record ReleaseDiff(String from, String to, List<Difference> differences) {
    public static ReleaseDiff between(ReleaseApi from, ReleaseApi to) {
        List<Difference> found = new ArrayList<>();
        for (SettingKind kind : SettingKind.values()) {
            found.addAll(new SettingChanges(kind, from, to).all());
        }
        compareRequests(from.requests(), to.requests(), found);
        Map<String, Map<String, Boolean>> after = to.toolOptions();
        new TreeMap<>(from.toolOptions())
                .forEach((tool, before) -> compareOptions(tool, before, after.getOrDefault(tool, Map.of()), found));
        found.sort(Comparator.comparing(Difference::kind));
        return new ReleaseDiff(from.version(), to.version(), found);
    }

    private static void compareRequests(
            Map<Integer, RequestRange> before, Map<Integer, RequestRange> after, List<Difference> found) {
        SortedSet<Integer> ids = new TreeSet<>(before.keySet());
        ids.addAll(after.keySet());
        for (int id : ids) {
            RequestRange was = before.get(id);
            RequestRange now = after.get(id);
            String change = versions(was) + " -> " + versions(now);
            if (was != null && (now == null || now.oldest() > was.oldest() || now.latest() < was.latest())) {
                found.add(new Difference(Difference.Kind.REQUEST_DROPPED, "", was.name(), change));
            } else if (now != null && (was == null || now.latest() > was.latest() || now.oldest() < was.oldest())) {
                found.add(new Difference(Difference.Kind.REQUEST_NEW, "", now.name(), change));
            }
        }
    }

    private static String versions(@Nullable RequestRange range) {
        if (range == null) {
            return "(none)";
        }
        return range.oldest() == range.latest()
                ? "v" + range.oldest()
                : "v" + range.oldest() + " to v" + range.latest();
    }

    private static void compareOptions(
            String tool, Map<String, Boolean> before, Map<String, Boolean> after, List<Difference> found) {
        before.forEach((option, wasDeprecated) -> {
            Boolean deprecated = after.get(option);
            if (deprecated == null) {
                found.add(new Difference(Difference.Kind.OPTION_GONE, tool, option, ""));
            } else if (deprecated && !wasDeprecated) {
                found.add(new Difference(Difference.Kind.OPTION_DEPRECATED, tool, option, ""));
            }
        });
        after.keySet().stream()
                .filter(option -> !before.containsKey(option))
                .forEach(option -> found.add(new Difference(Difference.Kind.OPTION_NEW, tool, option, "")));
    }

    public String text() {
        StringBuilder text = new StringBuilder("Kafka " + from + " -> " + to + "\n");
        for (boolean canBreak : List.of(true, false)) {
            text.append(canBreak ? "\nWHAT CAN BREAK\n" : "\nWHAT ELSE CHANGES\n");
            int empty = text.length();
            byKind().forEach((kind, list) -> {
                if (kind.canBreak() == canBreak) {
                    text.append("\n" + kind.title() + ": " + list.size() + "\n" + ConsoleText.indent(tableOf(list), 2));
                }
            });
            text.append(text.length() == empty ? "\nNothing was found.\n" : "");
        }
        return text + "\nThis compares definitions, not behaviour. ./lab upgrade rehearses the upgrade itself.\n";
    }

    /** A line for each kind of difference, with their number. */
    public List<String> summary() {
        return byKind().entrySet().stream()
                .map(kind -> kind.getKey().title() + ": " + kind.getValue().size())
                .toList();
    }

    private Map<Difference.Kind, List<Difference>> byKind() {
        return differences.stream().collect(Collectors.groupingBy(Difference::kind, TreeMap::new, Collectors.toList()));
    }

    private static String tableOf(List<Difference> differences) {
        return TextTable.of(differences.stream()
                .map(one -> Stream.of(one.owner(), one.name(), one.detail())
                        .filter(cell -> !cell.isEmpty())
                        .toList())
                .toList());
    }
}
