package org.partitionlab.cluster.internal.terminal;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import org.partitionlab.cluster.internal.compat.Tool;

/** One of Kafka's tools, with arguments that reach the lab's cluster and no other. */
public record AimedTool(Tool tool, List<String> arguments) {
    /** The exit status of a tool that Ctrl-C has ended. */
    public static final int INTERRUPTED = 130;

    /** For a person, who can press Ctrl-C. */
    public static final Duration NO_LIMIT = Duration.ofDays(365);

    /** Where nobody can press Ctrl-C, for a tool that is {@link #endless}. */
    public static final Duration LIMIT_WITH_NO_END = Duration.ofSeconds(10);

    public static final int TIMED_OUT = 124;

    /** {@code words} are the tool's name and its arguments, as they were typed. */
    public static AimedTool of(List<String> words, Addresses addresses, WorkingFolder folder)
            throws Refusal, IOException {
        Tool tool = ToolNames.find(words);
        return new AimedTool(tool, ToolArguments.aim(tool, words.subList(1, words.size()), addresses, folder));
    }

    /** Whether it is a consumer that is not told when to end. */
    public boolean endless() {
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
            digest.finish("");
        }
    }

    /** What to say once it has been stopped for taking this long. */
    public String timedOut(Duration allowed) {
        String advice = tool == Tool.CONSOLE_CONSUMER
                ? " A consumer waits for new records until it is told when to end: give --max-messages a number"
                        + " that the topic can supply, or add --timeout-ms 2000."
                : "";
        String time = allowed.toMillisPart() == 0 ? allowed.toSeconds() + " s" : allowed.toMillis() + " ms";
        return tool.script() + " was stopped after " + time + "." + advice;
    }
}
