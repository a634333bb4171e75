package org.partitionlab.cluster.internal.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.compat.Tool;
import org.partitionlab.support.internal.Spelling;

/**
 * Passes a tool's output on, less the stack frames and the table of all options that Kafka prints under an error. It
 * adds the option that is nearest to one that Kafka did not know, and explains some common messages.
 */
public final class ErrorDigest {
    private static final Pattern FRAME = Pattern.compile("\\h+(at [\\w.$/<>]+\\(.*|\\.\\.\\. \\d+ more)\\s*");
    private static final Pattern TABLE_HEAD = Pattern.compile("Option( \\(\\* = required\\))? +Description\\s*");
    private static final Pattern UNKNOWN = Pattern.compile("([\\w.-]+) is not a recognized option");

    private static final List<Meaning> MEANINGS = List.of(
            new Meaning(
                    Tool.REASSIGN_PARTITIONS,
                    Pattern.compile("Unrecognized token '(Current|Proposed)'"),
                    "That file has the text that the tool printed around its JSON."
                            + " Keep only one line that starts with {."),
            new Meaning(
                    Tool.REASSIGN_PARTITIONS,
                    Pattern.compile("Failed to alter dir|LogDirNotFoundException|Size of replicas list"),
                    "log_dirs has one entry for each entry of replicas, in the same order. Each is \"any\", or the full"
                            + " path of a log directory of the broker in that place. disks shows each broker's paths."),
            new Meaning(
                    Tool.CONSOLE_CONSUMER,
                    Pattern.compile("^org\\.apache\\.kafka\\.common\\.errors\\.TimeoutException(: null)?\\s*$"),
                    "That TimeoutException is no fault. It says that no record came within --timeout-ms."));

    /** Words of a tool's that mislead a beginner, and what they mean. */
    private record Meaning(Tool tool, Pattern words, String meant) {}

    private final Tool tool;
    private final Streams real;
    private final Lines out;
    private final Lines err;
    private volatile @Nullable String unknownOption;
    private volatile @Nullable String meaning;

    public ErrorDigest(Tool tool, Streams real) {
        this.tool = tool;
        this.real = real;
        out = new Lines(real.out());
        err = new Lines(real.err());
    }

    /** Records are data, and pass untouched whatever they look like. */
    public Streams streams() {
        return new Streams(real.in(), tool.streams() ? real.out() : out, err);
    }

    /** Passes on what is left of the tool's own output. */
    public void endLines() throws IOException {
        out.endLine();
        err.endLine();
    }

    /** Adds the lab's lines. {@code cause} is one that the cluster's state gives, or is empty. It beats a guess. */
    public void finish(String cause) throws IOException {
        endLines();
        if (!cause.isEmpty() || meaning != null) {
            real.printError(cause.isEmpty() ? "lab: " + meaning + "\n" : cause);
        }
        String unknown = unknownOption;
        if (unknown != null || out.inTable || err.inTable) {
            String guess = unknown == null
                    ? ""
                    : Spelling.didYouMean(
                            unknown,
                            ToolHelp.optionsOf(tool).stream()
                                    .map(option -> option.substring(2))
                                    .toList(),
                            "--"::concat);
            real.printError("lab:" + guess + " " + tool.script() + " --help lists the options.\n");
        }
    }

    private final class Lines extends OutputStream {
        private final OutputStream target;
        private final ByteArrayOutputStream line = new ByteArrayOutputStream();
        private volatile boolean inTable;

        Lines(OutputStream target) {
            this.target = target;
        }

        @Override
        public void write(int b) throws IOException {
            line.write(b);
            if (b == '\n') {
                endLine();
            }
        }

        void endLine() throws IOException {
            String text = line.toString(UTF_8);
            inTable |= TABLE_HEAD.matcher(text).matches();
            Matcher unknown = UNKNOWN.matcher(text);
            if (text.contains("recognized") && unknown.find()) {
                unknownOption = unknown.group(1);
            }
            for (Meaning known : MEANINGS) {
                if (known.tool() == tool && known.words().matcher(text).find()) {
                    meaning = known.meant();
                }
            }
            if (!inTable && !FRAME.matcher(text).matches()) {
                line.writeTo(target);
                target.flush();
            }
            line.reset();
        }
    }
}
