package org.partitionlab.rehearsal.internal.diff;

/**
 * One thing that two releases define differently.
 *
 * @param kind what became of it
 * @param owner whose it is: {@code broker}, {@code topic}, a client or a tool; empty for a request
 * @param name the setting, request or option
 * @param detail how it was and is; may be empty
 */
public record Difference(Kind kind, String owner, String name, String detail) {
    /** In the order of the report. */
    public enum Kind {
        NARROWED("Settings that refuse values which were allowed", true),
        SETTING_GONE("Settings that are gone", true),
        DEFAULT("Settings with another default", true),
        REQUEST_DROPPED("Requests whose old versions brokers no longer accept", true),
        OPTION_GONE("Tools' commands and options that are gone", true),
        SETTING_DEPRECATED("Settings that are now deprecated", false),
        OPTION_DEPRECATED("Tools' options that are now deprecated", false),
        WIDENED("Settings that allow further values", false),
        SETTING_NEW("New settings", false),
        REQUEST_NEW("New requests, and new versions of them", false),
        OPTION_NEW("Tools' new commands and options", false);

        private final String title;
        private final boolean canBreak;

        Kind(String title, boolean canBreak) {
            this.title = title;
            this.canBreak = canBreak;
        }

        public String title() {
            return title;
        }

        public boolean canBreak() {
            return canBreak;
        }
    }
}
