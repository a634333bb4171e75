package org.partitionlab.shell.internal;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.partitionlab.cluster.internal.terminal.Refusal;
import org.partitionlab.support.internal.LabException;

/**
 * A command that the lab adds to bash.
 *
 * @param usage its name, and then its arguments as {@code help} shows them
 * @param summary one line for {@code help}; empty for a command that {@code help} leaves out
 * @param body what it does
 * @param completion what Tab offers for its arguments
 */
public record ShellCommand(String usage, String summary, Body body, Completion completion) {
    /** It returns the exit status. The message of a {@link Refusal} or a {@link LabException} is shown. */
    public interface Body {
        int run(Call call) throws Refusal, IOException, InterruptedException;
    }

    /** The choices for the word that begins with {@code start}. Where there are none, bash offers files. */
    public interface Completion {
        List<String> choices(ClusterControl control, String before, String start);
    }

    public ShellCommand(String usage, String summary, Body body) {
        this(usage, summary, body, (control, before, start) -> List.of());
    }

    public static ShellCommand onCluster(String usage, String summary, ClusterCommand body) {
        return new ShellCommand(usage, summary, body);
    }

    public ShellCommand completing(Completion choices) {
        return new ShellCommand(usage, summary, body, choices);
    }

    /** The same command, turned off: it gives this reason, and {@code help} leaves it out. */
    public ShellCommand turnedOff(String reason) {
        return new ShellCommand(usage, "", call -> {
            throw new Refusal(reason);
        });
    }

    public String name() {
        return usage.split(" ", 2)[0];
    }

    /** Its line in {@code help}. */
    String helpLine() {
        return summary.isEmpty() ? "" : String.format(Locale.ROOT, "%-27s%s\n", usage, summary);
    }
}
