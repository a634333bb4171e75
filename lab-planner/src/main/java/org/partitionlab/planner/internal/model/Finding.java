package org.partitionlab.planner.internal.model;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Something that lint has to say about a plan.
 *
 * @param fatal whether Kafka would refuse the plan for it, or it is unsafe
 * @param subject the partition that it is about, or empty for the plan as a whole
 * @param message what is wrong
 */
public record Finding(boolean fatal, String subject, String message) {

    public static Finding error(String subject, String message) {
        return new Finding(true, subject, message);
    }

    public static Finding warning(String subject, String message) {
        return new Finding(false, subject, message);
    }

    /** About the plan as a whole. */
    public static List<Finding> warnings(List<String> messages) {
        return messages.stream().map(message -> warning("", message)).toList();
    }

    /** A line for each, and an empty line after them. */
    public static String list(List<Finding> findings) {
        return sorted(findings).stream()
                .map(finding -> finding + "\n")
                .collect(Collectors.joining("", "", findings.isEmpty() ? "" : "\n"));
    }

    /** Those about the whole plan first, and then by partition. */
    public static List<Finding> sorted(List<Finding> findings) {
        // Padded, so that partition 2 comes before partition 10.
        Map<String, String> order = new HashMap<>();
        findings.forEach(finding -> order.put(
                finding.subject(),
                finding.subject().replaceFirst("\\d+$", "0000000000$0").replaceFirst("0*(\\d{10})$", "$1")));
        return findings.stream()
                .sorted(Comparator.comparing(finding -> order.getOrDefault(finding.subject(), "")))
                .toList();
    }

    /** Without the severity. */
    public String text() {
        return subject.isEmpty() ? message : subject + ": " + message;
    }

    @Override
    public String toString() {
        return (fatal ? "error    " : "warning  ") + text();
    }
}
