package org.partitionlab.rehearsal.internal.run;

import java.util.List;
import java.util.Set;

/**
 * One cause, told by the gravest thing that it did.
 *
 * @param kind what that was
 * @param severity whether it fails the rehearsal, which follows from the kind
 * @param stage in which that was first seen
 * @param what one sentence
 * @param kafkaSaid Kafka's own words, or the last that the user's program printed; empty if there are none
 * @param topics the user's topics that it concerns
 * @param keys the settings that it concerns
 * @param advice what to do beforehand
 * @param command does that; empty if none does
 * @param reading the address of a page that explains the cause; empty if there is none
 * @param also what else the same cause did, in order
 */
public record Finding(
        Kind kind,
        Severity severity,
        String stage,
        String what,
        String kafkaSaid,
        List<String> topics,
        List<String> keys,
        String advice,
        String command,
        String reading,
        List<Effect> also) {
    /** A lesser thing that the same cause did. */
    public record Effect(Kind kind, String stage, String what, String kafkaSaid) {}

    public enum Severity {
        BROKE,
        /** An effective setting that guards data got weaker. */
        WEAKER,
        NOTE
    }

    /** Users' scripts read these names, and the manual lists them. */
    public enum Kind {
        NEEDS_ZOOKEEPER,
        SETTING_REFUSED,
        CLASS_GONE,
        NODE_DOES_NOT_START,
        NODE_DOES_NOT_STOP,
        NODE_HALTED,
        OUT_OF_SYNC,
        ADMIN_CALL_FAILED,
        TOPIC_UNUSABLE,
        CLIENT_STUCK,
        RECORDS_LOST,
        RECORDS_DOUBLED,
        ABORTED_RECORDS_READ,
        FINALISE_REFUSED,
        PROGRAM_LOST,
        PROGRAM_DOUBLED,
        PROGRAM_REORDERED,
        PROGRAM_STUCK,
        SETTING_WEAKER(Severity.WEAKER),
        SETTING_CHANGED(Severity.NOTE),
        SETTING_OVERRIDDEN(Severity.NOTE),
        CLASS_GONE_FOR_PLUG_IN(Severity.NOTE),
        BROKER_NOT_ALTERABLE(Severity.NOTE),
        TOPIC_UNUSABLE_BEFORE(Severity.NOTE),
        CLIENT_ERROR(Severity.NOTE),
        FEATURE_REFUSED(Severity.NOTE),
        DOWNGRADE_REFUSED(Severity.NOTE),
        NO_WAY_BACK(Severity.NOTE);

        private final Severity severity;

        Kind() {
            this(Severity.BROKE);
        }

        Kind(Severity severity) {
            this.severity = severity;
        }

        /** Whether it is about the user's own program. */
        public boolean isOfProgram() {
            return Set.of(PROGRAM_LOST, PROGRAM_DOUBLED, PROGRAM_REORDERED, PROGRAM_STUCK)
                    .contains(this);
        }

        public Severity severity() {
            return severity;
        }
    }
}
