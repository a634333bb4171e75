package org.partitionlab.rehearsal.internal.settings;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.partitionlab.support.internal.LabException;

/**
 * Reads what {@code kafka-configs.sh --describe --all} prints for brokers. A line's synonyms say who set what, so the
 * file's values and the dynamic ones are told apart, and a default stays a default.
 */
final class DescribedSettings {
    private static final Pattern HEADER =
            Pattern.compile("(All|Dynamic|Default) configs for (\\S+) (\\S+|in the cluster) are:");
    private static final Pattern ROW = Pattern.compile("[\\w.-]+=.* sensitive=(true|false) synonyms=\\{(.*)}");
    private static final Pattern PART_OF_ROW = Pattern.compile("^[\\w.-]+=|sensitive=|synonyms=|_CONFIG:");
    private static final Pattern BETWEEN_SYNONYMS = Pattern.compile(", (?=[A-Z_]+_CONFIG:)");
    private static final Pattern SYNONYM = Pattern.compile("([A-Z_]+):([\\w.-]+)=(.*)");
    private static final String COMMAND = "kafka-configs.sh --bootstrap-server HOST:PORT --describe --all --broker ID";

    private DescribedSettings() {}

    static boolean isIn(String text) {
        return text.lines()
                .map(String::strip)
                .anyMatch(line -> !line.startsWith("#")
                        && (HEADER.matcher(line).matches() || ROW.matcher(line).matches()));
    }

    static GivenSettings read(String text, String name) {
        Set<GivenSettings.Entry> entries = new LinkedHashSet<>();
        Set<String> kinds = new LinkedHashSet<>();
        List<String> others = new ArrayList<>();
        List<String> lines = text.lines().map(String::strip).toList();
        String node = "";
        boolean anyRow = false;
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1);
            String where = name + ", line " + number;
            Matcher header = HEADER.matcher(line);
            Matcher row = ROW.matcher(line);
            if (header.matches()) {
                if (!header.group(2).matches("brokers?")) {
                    throw new LabException(
                            where + ": these are not a broker's settings. Give the output of " + COMMAND);
                }
                kinds.add(header.group(1));
                node = header.group(3);
            } else if (row.matches() && line.indexOf(" synonyms={") == line.lastIndexOf(" synonyms={")) {
                anyRow = true;
                entries.addAll(entriesOf(row, node, where));
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                if (PART_OF_ROW.matcher(line).find()) {
                    throw garbled(where);
                }
                others.add("line " + number);
            }
        }
        if (!anyRow || (!kinds.isEmpty() && !kinds.contains("All"))) {
            throw new LabException(name + " does not show what the brokers' files set. Give the output of " + COMMAND);
        }
        return new GivenSettings(
                List.copyOf(entries), List.of(new GivenSettings.Unread("Lines that describe no setting", others)));
    }

    private static List<GivenSettings.Entry> entriesOf(Matcher row, String node, String where) {
        List<GivenSettings.Entry> entries = new ArrayList<>();
        if (row.group(2).isEmpty()) {
            return entries;
        }
        boolean withheld = Boolean.parseBoolean(row.group(1));
        for (String part : BETWEEN_SYNONYMS.split(row.group(2), -1)) {
            Matcher synonym = SYNONYM.matcher(part);
            if (!synonym.matches()) {
                throw garbled(where);
            }
            String value = withheld ? GivenSettings.NOT_SHOWN : synonym.group(3).strip();
            GivenSettings.Place.of(synonym.group(1))
                    .ifPresent(place -> entries.add(new GivenSettings.Entry(node, place, synonym.group(2), value)));
        }
        return entries;
    }

    private static LabException garbled(String where) {
        return new LabException(where + " is cut short, or is not one line as kafka-configs.sh prints it."
                + " Send the tool's output to a file with >, and give that file.");
    }
}
