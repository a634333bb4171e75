package org.partitionlab.rehearsal.internal.program;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a program is held to. */
public enum Promise {
    AT_LEAST_ONCE,
    EXACTLY_ONCE,
    AT_MOST_ONCE;

    boolean forbidsLoss() {
        return this != AT_MOST_ONCE;
    }

    boolean forbidsDoubles() {
        return this != AT_LEAST_ONCE;
    }

    /** As it is typed. */
    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
