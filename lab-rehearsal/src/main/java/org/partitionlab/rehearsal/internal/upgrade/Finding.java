package org.partitionlab.rehearsal.internal.upgrade;

import java.util.List;

/**
 * One cause, told by the gravest thing that it did.
 *
 * @param severity whether it fails the rehearsal
 * @param stage in which that was first seen
 * @param what one sentence
 * @param kafkaSaid Kafka's own words; empty if it had none
 * @param topics the user's topics that it concerns
 * @param keys the settings that it concerns
 * @param advice what to do beforehand
 * @param command does that; empty if none does
 * @param also what else the same cause did, in order
 */
public record Finding(
        Severity severity,
        String stage,
        String what,
        String kafkaSaid,
        List<String> topics,
        List<String> keys,
        String advice,
        String command,
        List<Effect> also) {
    /** A lesser thing that the same cause did. */
    public record Effect(String stage, String what, String kafkaSaid) {}

    public enum Severity {
        BROKE,
        /** An effective setting that guards data got weaker. */
        WEAKER,
        NOTE
    }
}
