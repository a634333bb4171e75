package org.partitionlab.cluster.internal.shell;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.partitionlab.cluster.internal.compat.Tool;

/** One of Kafka's tools, with arguments that reach the lab's cluster and no other. */
public record AimedTool(Tool tool, List<String> arguments) {
    /** The exit status of a tool that Ctrl-C has ended. */
    public static final int INTERRUPTED = 130;

    /** For a person, who can press Ctrl-C. */
    public static final Duration NO_LIMIT = Duration.ofDays(365);

    private static final int TIMED_OUT = 124;
    private static final Pattern COMMANDS_IN_HELP = Pattern.compile("positional arguments:\\s+\\{([a-z,-]+)}");
    private static final Pattern OPTION_IN_HELP = Pattern.compile("(?m)^ {0,2}(--[a-z][\\w.-]*\\w)(?=[ ,]|$)");

    /** {@code words} are the tool's name and its arguments, as they were typed. */
    public static AimedTool of(List<String> words, Addresses addresses, WorkingFolder folder)
            throws Refusal, IOException {
        Tool tool = ToolNames.find(words);
        return new AimedTool(tool, ToolArguments.aim(tool, words.subList(1, words.size()), addresses, folder));
    }

    /** A tool's options, from its own help, so that they are right for the release that is loaded. */
    public static List<String> optionsOf(Tool tool) {
        String help = printed(tool, List.of("--help"));
        Stream<String> ofCommands = COMMANDS_IN_HELP
                .matcher(help)
                .results()
                .flatMap(commands -> Stream.of(commands.group(1).split(",", -1)))
                .map(command -> printed(tool, List.of(command, "--help")));
        return Stream.concat(Stream.of(help), ofCommands)
                .flatMap(text -> OPTION_IN_HELP.matcher(text).results())
                .map(option -> option.group(1))
                .distinct()
                .toList();
    }

    private static String printed(Tool tool, List<String> arguments) {
        OutputCapture output = new OutputCapture();
        ToolProcess.run(
                tool, arguments, new Streams(InputStream.nullInputStream(), output.out(), output.err()), NO_LIMIT);
        return output.both();
    }

    /** Whether it is a consumer that is not told when to end. */
    boolean endless() {
        return tool == Tool.CONSOLE_CONSUMER
                && arguments.stream().noneMatch(word -> word.matches("--(max-messages|timeout-ms)(=.*)?"));
    }

    /** Runs it in this JVM, and returns its exit status. An interrupt ends it. */
    int run(Streams streams, Duration limit) throws Refusal {
        OptionalInt status = ToolProcess.run(tool, arguments, streams, limit);
        if (Thread.currentThread().isInterrupted()) {
            return INTERRUPTED;
        }
        return status.orElseThrow(() -> new Refusal(timedOut(limit), TIMED_OUT));
    }

    /** The same, with a failure cut down to what a person needs: see {@link ErrorDigest}. */
    public int runForPerson(Streams streams, Duration limit) throws Refusal, IOException {
        if (arguments.isEmpty() || arguments.contains("--help") || arguments.contains("-h")) {
            return run(streams, limit);
        }
        ErrorDigest digest = new ErrorDigest(tool, streams);
        try {
            return run(digest.streams(), limit);
        } finally {
            digest.finish();
        }
    }

    private String timedOut(Duration allowed) {
        String advice = tool == Tool.CONSOLE_CONSUMER
                ? " A consumer waits for new records until it is told when to end: give --max-messages a number"
                        + " that the topic can supply, or add --timeout-ms 2000."
                : "";
        String time = allowed.toMillisPart() == 0 ? allowed.toSeconds() + " s" : allowed.toMillis() + " ms";
        return tool.script() + " was stopped after " + time + "." + advice;
    }
}
