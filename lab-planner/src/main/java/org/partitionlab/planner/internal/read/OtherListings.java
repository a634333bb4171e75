package org.partitionlab.planner.internal.read;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.partitionlab.support.internal.LabException;

/** Output that people take for a list of partitions, though it lacks the replicas, their order or the ISR. */
final class OtherListings {

    /** It has lists named "partitions", and so looks like a plan. */
    static final Pattern LOG_DIRS = Pattern.compile("\"logDirs\"\\s*:\\s*\\[");

    private static final List<Map.Entry<Pattern, String>> KNOWN = List.of(
            Map.entry(LOG_DIRS, "the output of kafka-log-dirs.sh (for --sizes)"),
            Map.entry(
                    Pattern.compile("PARTITION\\h+LEADER\\h+(?:EPOCH\\h+)?REPLICAS|NAME\\h+PARTITIONS\\h+REPLICAS"
                            + "|ID\\h+HOST\\h+PORT|SUMMARY\\s+=+\\s+NAME"),
                    "the output of rpk"),
            Map.entry(Pattern.compile("CURRENT-OFFSET\\h+LOG-END-OFFSET"), "the output of kafka-consumer-groups.sh"),
            Map.entry(
                    Pattern.compile("Status of partition reassignment|(?:Current|No) partition reassignments"),
                    "the output of kafka-reassign-partitions.sh --verify or --list"),
            Map.entry(Pattern.compile("(?:Dynamic|All) configs for "), "the output of kafka-configs.sh"),
            Map.entry(
                    Pattern.compile("\"topics\"\\s*:\\s*\\[\\s*\\{\\s*\"topic\"\\s*:\\s*\"[^\"]*+\"\\s*}"),
                    "a list of topics for --generate"));

    private OtherListings() {}

    /** Throws if the text is one of them. */
    static void refuse(String text, String name) {
        for (Map.Entry<Pattern, String> known : KNOWN) {
            if (known.getKey().matcher(text).find()) {
                throw new LabException(
                        name + " is " + known.getValue() + ", which does not give each partition's replicas"
                                + " and ISR. For a state, give the output of kafka-topics.sh --describe or kcat -L.");
            }
        }
    }
}
