package org.partitionlab.handouts.internal;

import java.util.Locale;

/** Whom a handout is for. */
enum Edition {
    STUDENT,
    INSTRUCTOR;

    String folder() {
        return name().toLowerCase(Locale.ROOT);
    }

    String label() {
        return this == STUDENT ? "Student edition" : "Instructor edition";
    }
}
