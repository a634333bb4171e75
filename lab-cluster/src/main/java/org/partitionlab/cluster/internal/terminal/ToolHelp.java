package org.partitionlab.cluster.internal.terminal;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.partitionlab.cluster.internal.compat.Tool;

/** What a tool's own help says, so that it is right for the release that is loaded. */
public final class ToolHelp {
    private static final Pattern COMMANDS = Pattern.compile("positional arguments:\\s+\\{([a-z,-]+)}");

    /** An option, and all up to the next line that is not indented further. */
    private static final Pattern OPTION =
            Pattern.compile("(?m)^ {0,2}(--[a-z][\\w.-]*\\w)(?=[ ,]|$)(.*(?:\\n {2,}+(?!-).*|\\n {3,}.*)*+)");

    private final List<String> commands;
    private final Map<String, String> options = new LinkedHashMap<>();

    public ToolHelp(Tool tool) {
        String help = printed(tool, List.of("--help"));
        commands = COMMANDS.matcher(help)
                .results()
                .flatMap(list -> Stream.of(list.group(1).split(",", -1)))
                .toList();
        Stream.concat(Stream.of(help), commands.stream().map(command -> printed(tool, List.of(command, "--help"))))
                .flatMap(text -> OPTION.matcher(text).results())
                .forEach(option -> options.putIfAbsent(option.group(1), option.group(2)));
    }

    /** With those of its commands. */
    public static List<String> optionsOf(Tool tool) {
        return List.copyOf(new ToolHelp(tool).options.keySet());
    }

    /** Such as {@code unregister} of {@code kafka-cluster.sh}. Most tools have none. */
    public List<String> commands() {
        return commands;
    }

    /** Each option, with what the help says of it. */
    public Map<String, String> options() {
        return Collections.unmodifiableMap(options);
    }

    private static String printed(Tool tool, List<String> arguments) {
        OutputCapture output = new OutputCapture(new byte[0]);
        ToolProcess.run(tool, arguments, output.streams(), AimedTool.NO_LIMIT);
        return output.both();
    }
}
