package org.partitionlab.course.internal.catalog;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a section of a lesson is for. Its author says so above the heading, as in {@code [.prediction]}. */
public enum Role {
    GOAL("Goal"),
    IDEA("The idea"),
    WALKTHROUGH("Walkthrough"),
    TASKS("Tasks"),
    PREDICTION(""),
    TASK("Task \\d{1,2}: .+"),
    HINTS("Hints( for task \\d{1,2})?"),
    READING("Further reading"),
    DEBRIEF("Debrief"),
    PLAN("Teaching plan"),
    DISCUSSION("Points for discussion"),
    NONE("");

    private final String standardHeading;

    Role(String standardHeading) {
        this.standardHeading = standardHeading;
    }

    /** The role in a line such as {@code [#anchor.idea]}. */
    static Optional<Role> markedIn(String style) {
        return Stream.of(values())
                .filter(role -> style.matches("(?s).*\\" + role.mark() + "[\\].#%,].*"))
                .findFirst();
    }

    /** The role of a heading that has no mark. docs/writing.adoc lists the headings that need none. */
    static Role byDefault(String heading) {
        return Stream.of(values())
                .filter(role -> heading.matches(role.standardHeading))
                .findFirst()
                .orElse(NONE);
    }

    /** As it is written between the brackets, such as {@code .idea}. */
    String mark() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return "[" + mark() + "]";
    }
}
