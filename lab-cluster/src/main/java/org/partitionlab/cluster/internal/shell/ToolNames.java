package org.partitionlab.cluster.internal.shell;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.partitionlab.cluster.internal.compat.Tool;
import org.partitionlab.support.internal.Spelling;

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
        List<String> names = scripts().map(ToolNames::stem).toList();
        String guess = Spelling.didYouMean(stem(script), names, near -> "kafka-" + near + ".sh");
        throw new Refusal(
                "there is no tool " + name + "." + guess + "\nThe tools are "
                        + scripts().collect(joining(", ")) + ".",
                NOT_FOUND);
    }

    private static Stream<String> scripts() {
        return Stream.of(Tool.values()).map(Tool::script);
    }

    private static String stem(String script) {
        return script.replaceAll("^kafka-?|\\.sh$", "");
    }
}
