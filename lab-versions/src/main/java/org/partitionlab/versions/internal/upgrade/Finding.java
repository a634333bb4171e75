package org.partitionlab.versions.internal.upgrade;

import java.util.List;

/**
 * Something that happened in a rehearsal.
 *
 * @param severity whether it fails the rehearsal
 * @param stage in which it was first seen
 * @param what one sentence
 * @param kafkaSaid Kafka's own words; empty if it had none
 * @param topics the user's topics that it concerns
 * @param keys the settings that it concerns
 * @param advice what to do beforehand
 */
public record Finding(
        Severity severity,
        String stage,
        String what,
        String kafkaSaid,
        List<String> topics,
        List<String> keys,
        String advice) {
    public enum Severity {
        BROKE,
        /** An effective setting that guards data got weaker. */
        WEAKER,
        NOTE
    }
}
