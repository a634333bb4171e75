package org.partitionlab.rehearsal.internal.upgrade;

/** One stage of a rehearsal. Its {@code target} is a release, a feature with its levels, or empty. */
record Stage(Kind kind, String target) {
    enum Kind {
        VALIDATE("Validate your settings"),
        START("Start on "),
        ROLL_CONTROLLER("Roll the controller to "),
        ROLL_BROKERS("Roll the brokers to "),
        ROLL_BACK("Roll back to "),
        ROLL_FORWARD("Roll forward to "),
        FINALISE("Finalise "),
        ENABLE("Enable "),
        DOWNGRADE("Try a downgrade");

        private final String words;

        Kind(String words) {
            this.words = words;
        }
    }

    String title() {
        return kind.words + target;
    }
}
