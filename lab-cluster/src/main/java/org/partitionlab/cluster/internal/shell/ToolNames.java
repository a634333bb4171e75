package org.partitionlab.cluster.internal.shell;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.partitionlab.cluster.internal.compat.Tool;

/** Finds the tool that a command's first word means. */
final class ToolNames {
    private static final int NOT_FOUND = 127;

    private ToolNames() {}

    static Tool find(String word) throws Refusal {
        String name = word.substring(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1);
        String script = name.replaceFirst("\\.(sh|bat)$", "") + ".sh";
        for (Tool tool : Tool.values()) {
            if (tool.script().equals(script)) {
                return tool;
            }
        }
        String nearest = scripts()
                .min(Comparator.comparingDouble(known -> -likeness(known, script)))
                .orElseThrow();
        throw new Refusal(
                "there is no tool " + name + ". Did you mean " + nearest + "?\nThe tools are "
                        + scripts().collect(joining(", ")) + ".",
                NOT_FOUND);
    }

    private static Stream<String> scripts() {
        return Stream.of(Tool.values()).map(Tool::script);
    }

    /** The share of letter pairs that two names have in common, which forgives typos and missing words alike. */
    private static double likeness(String one, String other) {
        Set<String> common = pairs(one);
        common.retainAll(pairs(other));
        return (double) common.size() / (pairs(one).size() + pairs(other).size());
    }

    private static Set<String> pairs(String script) {
        String name = " " + script.toLowerCase(Locale.ROOT).replaceAll("^kafka-?|\\.sh$", "") + " ";
        Set<String> pairs = new HashSet<>();
        for (int i = 0; i + 2 <= name.length(); i++) {
            pairs.add(name.substring(i, i + 2));
        }
        return pairs;
    }
}
