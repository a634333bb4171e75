package org.partitionlab.rehearsal.internal.upgrade;

import java.util.Optional;

/** How rolling back went, and what follows from that for the point of no return. */
enum WayBack {
    WORKED("rolling back worked."),
    WORKED_IN_PART("rolling back worked, but was tried without the settings and topics that were set aside."),
    BROKE("rolling back broke: see the findings.");

    static final String NOT_KNOWN = "It is not known, because the rehearsal ended early.";

    private final String words;

    WayBack(String words) {
        this.words = words;
    }

    /** At the end of the stage that rolled back. */
    static WayBack seenIn(Notebook notes) {
        if (notes.brokeInThisStage()) {
            return BROKE;
        }
        return notes.anySetAside() ? WORKED_IN_PART : WORKED;
    }

    String afterOldBrokerStarted(String version, boolean somethingBroke) {
        String started = "with the features lowered as far as Kafka allows, a broker started on " + version + " again";
        return (somethingBroke || this == BROKE ? "It is not known: " : "None was met for the brokers: ") + started
                + (somethingBroke ? ", but something broke in that stage" : "")
                + ". Before any feature was raised, " + words;
    }

    /** {@code lasting} is the first step that Kafka refused to undo. */
    String afterOldBrokerFailed(Optional<FeatureSteps.Step> lasting) {
        if (this == BROKE) {
            return "It may be the first restart on the new release. Even before any feature was raised, " + words;
        }
        return lasting.map(step -> step.stage() + ". Before that, " + words)
                .orElse("It is not known: Kafka refused no downgrade of a feature, but a broker did not start on the"
                        + " old release after them. Before any feature was raised, " + words);
    }
}
