package org.partitionlab.rehearsal.internal.settings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.partitionlab.support.internal.LabException;

/** Turns a container's variables into settings, as the images of Apache, Confluent and Bitnami do. */
final class ContainerVariables {
    private static final String BITNAMI = "KAFKA_CFG_";
    private static final Pattern PROPERTY_OR_REMARK = Pattern.compile("\\h*([#!]|[a-z][\\w-]*\\.[\\w.-]+\\h*[=:]).*");

    /** For the JVM and the logging, or put there by Kubernetes for a service named kafka. */
    private static final Pattern NO_SETTING =
            Pattern.compile("KAFKA_(\\w*OPTS|(TOOLS_)?LOG4J\\w*|JMX_\\w+|\\w*(PORT_\\d+_|SERVICE_(HOST|PORT))\\w*)");

    private ContainerVariables() {}

    static boolean isIn(String text) {
        return text.lines()
                .anyMatch(line -> !PROPERTY_OR_REMARK.matcher(line).matches() && VariableLines.namesKafkas(line));
    }

    static GivenSettings read(String text, String file) {
        VariableLines lines = new VariableLines(text, file);
        Map<String, String> settings = new HashMap<>();
        Set<String> others = new TreeSet<>();
        Set<String> repeated = new TreeSet<>();
        List<Integer> otherLines = new ArrayList<>(lines.otherLines());
        List<VariableLines.Variable> variables = new ArrayList<>(lines.variables());
        variables.sort(Comparator.comparing(variable -> variable.name().startsWith(BITNAMI)));
        for (VariableLines.Variable variable : variables) {
            Optional<String> key = keyOf(variable.name());
            String value = variable.value().strip();
            if (key.isPresent()) {
                String earlier = settings.put(key.get(), value);
                if (earlier != null && !earlier.equals(value)) {
                    refuseSeveralNodes(key.get(), variable, file);
                    repeated.add(key.get());
                }
            } else if (value.matches("=*") && !variable.name().contains("_")) {
                // This may be the last line of a key in Base64.
                otherLines.add(variable.line());
            } else {
                others.add(variable.name());
            }
        }
        if (settings.isEmpty()) {
            throw new LabException(file + " has no settings. Write lines such as KAFKA_NUM_PARTITIONS=3.");
        }
        return GivenSettings.of(
                settings,
                List.of(
                        new GivenSettings.Unread("Variables that are no Kafka setting", List.copyOf(others)),
                        new GivenSettings.Unread(
                                "Options whose settings were not read; write those as variables too",
                                lines.unreadOptions()),
                        new GivenSettings.Unread(PropertiesText.REPEATED, List.copyOf(repeated)),
                        new GivenSettings.Unread(
                                "Lines that set no variable",
                                otherLines.stream()
                                        .sorted()
                                        .map(line -> "line " + line)
                                        .toList())));
    }

    private static void refuseSeveralNodes(String key, VariableLines.Variable variable, String file) {
        if (key.matches("(node|broker)\\.id|process\\.roles")) {
            throw new LabException(file + ", line " + variable.line() + " gives " + variable.name()
                    + " a second value, so the file is of several nodes. Give one node's variables.");
        }
    }

    /** One underscore is a dot, two are an underscore, and three are a hyphen. */
    private static Optional<String> keyOf(String name) {
        if (!name.startsWith("KAFKA_") || NO_SETTING.matcher(name).matches()) {
            return Optional.empty();
        }
        String key = name.replaceFirst("KAFKA_(CFG_)?", "")
                .toLowerCase(Locale.ROOT)
                .replace('_', '.')
                .replace("...", "-")
                .replace("..", "_");
        return Optional.of(key).filter(PropertiesText.KEY.asMatchPredicate());
    }
}
