package org.partitionlab.rehearsal.internal.program;

import java.util.Locale;

/** What is said of a program in one stage. Of the four that break a promise, an earlier one is told first. */
public enum Verdict {
    STUCK,
    LOST,
    DOUBLED,
    REORDERED,
    /** It could not be told. */
    UNKNOWN,
    /** The fault does not apply to this program. */
    SKIPPED,
    SURVIVED;

    public boolean isBroken() {
        return compareTo(UNKNOWN) < 0;
    }

    /** Only what needs attention is in capitals. */
    String label() {
        return compareTo(SKIPPED) < 0 ? name() : name().toLowerCase(Locale.ROOT);
    }
}
