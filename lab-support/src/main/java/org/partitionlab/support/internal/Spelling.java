package org.partitionlab.support.internal;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Guesses which name a person meant. */
public final class Spelling {
    private static final double LEAST_LIKENESS = 0.2;
    private static final int MOST_SLIPS = 2;

    private Spelling() {}

    /** A sentence to append to a message, with a space in front; nothing if no known name is near. */
    public static String didYouMean(String given, Collection<String> known) {
        return didYouMean(given, known, UnaryOperator.identity());
    }

    /** The same, for names that are compared without a part that all of them share. */
    public static String didYouMean(String given, Collection<String> known, UnaryOperator<String> inFull) {
        return nearest(given, known)
                .map(near -> " Did you mean " + inFull.apply(near) + "?")
                .orElse("");
    }

    /** The same, for a name that may well be right: only a name within two slips of the fingers is offered. */
    public static String ifMistyped(String given, Collection<String> known) {
        return didYouMean(
                given,
                known.stream().filter(name -> within(MOST_SLIPS, name, given)).toList());
    }

    /** A slip is a letter that is missing, added or wrong, or two that are swapped. */
    private static boolean within(int slips, String one, String other) {
        int same = 0;
        while (same < Math.min(one.length(), other.length()) && one.charAt(same) == other.charAt(same)) {
            same++;
        }
        String left = one.substring(same);
        String right = other.substring(same);
        if (slips == 0 || left.isEmpty() || right.isEmpty()) {
            return Math.max(left.length(), right.length()) <= slips;
        }
        boolean swapped = left.length() > 1 && right.startsWith("" + left.charAt(1) + left.charAt(0));
        return within(slips - 1, left.substring(1), right)
                || within(slips - 1, left, right.substring(1))
                || within(slips - 1, left.substring(1), right.substring(1))
                || (swapped && within(slips - 1, left.substring(2), right.substring(2)));
    }

    /** The known name that is most like the given one, unless none is like it at all. */
    private static Optional<String> nearest(String given, Collection<String> known) {
        return known.stream()
                .filter(name -> likeness(name, given) >= LEAST_LIKENESS)
                .max(Comparator.comparingDouble(name -> likeness(name, given)));
    }

    /** The share of letter pairs that two names have in common, which forgives typos and missing words alike. */
    private static double likeness(String one, String other) {
        Set<String> common = pairs(one);
        common.retainAll(pairs(other));
        return (double) common.size() / (pairs(one).size() + pairs(other).size());
    }

    private static Set<String> pairs(String name) {
        String padded = " " + name.toLowerCase(Locale.ROOT) + " ";
        Set<String> pairs = new HashSet<>();
        for (int i = 0; i + 2 <= padded.length(); i++) {
            pairs.add(padded.substring(i, i + 2));
        }
        return pairs;
    }
}
