package org.partitionlab.planner.internal;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Small helpers for messages. */
public final class Words {
    private static final int MOST_NAMED = 12;

    private Words() {}

    /** The first few, and how many more there are. */
    public static String some(Collection<?> things) {
        String named = things.stream().limit(MOST_NAMED).map(String::valueOf).collect(joining(", "));
        return things.size() <= MOST_NAMED ? named : named + " and " + (things.size() - MOST_NAMED) + " more";
    }

    public static String count(long number, String one, String several) {
        return number + " " + (number == 1 ? one : several);
    }

    public static String bytes(long bytes) {
        List<String> units = List.of("B", "kB", "MB", "GB", "TB", "PB");
        double size = (double) bytes;
        int unit = 0;
        for (; size >= 1000 && unit < units.size() - 1; unit++) {
            size /= 1000;
        }
        return String.format(Locale.ROOT, unit == 0 ? "%.0f %s" : "%.1f %s", size, units.get(unit));
    }

    /** Rows as columns, each as wide as its widest cell. */
    public static String table(List<List<String>> rows) {
        StringBuilder table = new StringBuilder();
        int[] widths = new int[rows.get(0).size()];
        rows.forEach(row -> Arrays.setAll(
                widths, column -> Math.max(widths[column], row.get(column).length())));
        for (List<String> row : rows) {
            String line = IntStream.range(0, widths.length)
                    .mapToObj(column -> row.get(column)
                            + " ".repeat(widths[column] - row.get(column).length()))
                    .collect(joining("   "));
            table.append(line.stripTrailing()).append('\n');
        }
        return table.toString();
    }
}
