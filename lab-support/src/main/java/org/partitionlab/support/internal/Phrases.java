package org.partitionlab.support.internal;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Small helpers for messages. */
public final class Phrases {
    private static final int MOST_NAMED = 12;

    private Phrases() {}

    /** The first few, and how many more there are. */
    public static String some(Collection<?> things) {
        String named = things.stream().limit(MOST_NAMED).map(String::valueOf).collect(joining(", "));
        return things.size() <= MOST_NAMED ? named : named + " and " + (things.size() - MOST_NAMED) + " more";
    }

    /** A sentence that names {@link #some} of the things; none if there are no things. */
    public static Optional<String> naming(String start, Collection<?> things, String end) {
        return things.isEmpty() ? Optional.empty() : Optional.of(start + some(things) + end);
    }

    public static String count(long number, String one, String several) {
        return number + " " + (number == 1 ? one : several);
    }

    /** As exact as an estimate needs to be, such as {@code 40 s}, {@code 12 min} or {@code 3 h 20 min}. */
    public static String time(Duration time) {
        long seconds = Math.max(1, time.toSeconds());
        long minutes = (seconds + 30) / 60;
        if (seconds < 120) {
            return seconds + " s";
        } else if (minutes < 120) {
            return minutes + " min";
        }
        return minutes < 48 * 60 ? minutes / 60 + " h " + minutes % 60 + " min" : (minutes + 30) / 60 + " h";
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
}
