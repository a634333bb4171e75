package org.partitionlab.planner.internal.read;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Collects what a listing lacks. */
final class Completeness {

    private static final int MOST_NAMED = 12;

    private final List<String> missing = new ArrayList<>();

    /** The numbers are distinct. */
    void check(String topic, Collection<Integer> present, long count) {
        if (present.size() < count) {
            Set<Integer> known = Set.copyOf(present);
            LongStream.range(0, count)
                    .filter(number -> !known.contains((int) number))
                    .limit(MOST_NAMED + 1)
                    .forEach(number -> lacks(topic + "-" + number));
        }
    }

    void lacks(String what) {
        missing.add(what);
    }

    /** Completes a sentence that starts with the listing's name. */
    Optional<String> gap() {
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of(" is cut short, or lists only some partitions: it lacks "
                        + missing.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
                        + (missing.size() > MOST_NAMED ? " and more." : "."));
    }
}
