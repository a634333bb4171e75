package org.partitionlab.planner.internal.read;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.UserText;

/**
 * One line of {@code --describe}, read by label and not by column: fields may be empty, releases differ in which there
 * are, and a paste may have lost its tabs or gained a remark.
 */
final class Fields {
    static final Pattern LABEL = Pattern.compile(
            "(?<![A-Za-z.=_-])(TopicId|Topic|PartitionCount|Partition|ReplicationFactor|Configs|MarkedForDeletion"
                    + "|LeaderEpoch|Leader|Adding\\h+Replicas|Removing\\h+Replicas|Replicas|Isr"
                    + "|LastKnownElr|Elr|Offline|LiveObservers|Observers)\\h*:");

    /** Numbers, and then nothing or a remark. Text that runs on from a number, or a further number, is no remark. */
    private static final Pattern IDS = Pattern.compile(
            "(?s)((?:-?\\d{1,10}(?:\\h*,\\h*-?\\d{1,10})*+)?+)(?!\",\"\\d)(?:\\h*[^\\w\\h,;.-].*|\\h+[^\\d\\h,].*|)");

    private final String where;
    private final Map<String, String> values = new LinkedHashMap<>();

    /** {@code where} names the file and the line. */
    Fields(String where, String line) {
        this.where = where;
        add(line);
    }

    /** Takes in more of the same line, which the paste has wrapped. */
    void add(String line) {
        List<MatchResult> labels = LABEL.matcher(line).results().toList();
        for (int i = 0; i < labels.size(); i++) {
            int end = i + 1 < labels.size() ? labels.get(i + 1).start() : line.length();
            String label = labels.get(i).group(1).replaceFirst("(?<=ing)\\h+", " ");
            if (values.put(label, line.substring(labels.get(i).end(), end).strip()) != null) {
                throw fault("it has " + label + " twice, so part of a line is missing.");
            }
        }
    }

    boolean has(String label) {
        return values.containsKey(label);
    }

    int size() {
        return values.size();
    }

    String text(String label) {
        String value = values.get(label);
        if (value == null) {
            throw fault("it is cut short: it has no " + label + ".");
        }
        return value;
    }

    String topic() {
        String topic = text("Topic").split("[\\h|]", 2)[0];
        if (!StateText.TOPIC_NAME.matcher(topic).matches()) {
            throw fault("\"" + topic + "\" is not a topic's name.");
        }
        return topic;
    }

    int number(String label) {
        List<Integer> numbers = ids(label);
        if (numbers.size() != 1 || (numbers.get(0) < 0 && !label.equals("Leader"))) {
            throw fault(label + " should be a number, not \"" + text(label) + "\".");
        }
        return numbers.get(0);
    }

    /** None if the label is absent, which some releases show as N/A. */
    List<Integer> optionalIds(String label) {
        return has(label) && !text(label).startsWith("N/A") ? ids(label) : List.of();
    }

    List<Integer> ids(String label) {
        Matcher ids = IDS.matcher(text(label));
        try {
            if (ids.matches()) {
                return idsIn(ids.group(1));
            }
        } catch (NumberFormatException e) {
            throw fault(label + " has a number that is too large: \"" + text(label) + "\".");
        }
        throw fault(label + " is cut short, or is not a list of numbers: \"" + text(label) + "\".");
    }

    static List<Integer> idsIn(String list) {
        return Stream.of(list.split(",", -1))
                .filter(id -> !id.isEmpty())
                .map(id -> Integer.valueOf(id.strip()))
                .toList();
    }

    LabException fault(String problem) {
        return new LabException(where + ": " + problem + UserText.adviceOn(problem));
    }
}
