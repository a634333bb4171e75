package org.partitionlab.shell.internal;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.partitionlab.cluster.internal.terminal.ContainerPrefix;
import org.partitionlab.cluster.internal.terminal.PastedLine;
import org.partitionlab.cluster.internal.terminal.PastedWords;
import org.partitionlab.cluster.internal.terminal.Refusal;
import org.partitionlab.cluster.internal.terminal.ToolNames;
import org.partitionlab.support.internal.Spelling;

/** A line from a tutorial that bash cannot run as it stands, or must not. It runs here, or is told what to change. */
final class Pastes {
    private static final int NOT_FOUND = 127;
    private static final List<String> FILES_AND_LEAVING = List.of("cat", "help", "exit", "quit", "./lab");

    private final List<String> commands;
    private final ToolCalls tools;

    /** {@code commands} are the lab's own. */
    Pastes(List<String> commands, ToolCalls tools) {
        this.commands = commands;
        this.tools = tools;
    }

    static String dropped(String prompt) {
        return "\"" + prompt + "\" stands for the prompt, so it was dropped.";
    }

    /**
     * The line without its prompt or its Windows path; none if it has neither. Only the lab's own business counts,
     * since bash may mean something by the same characters, as in {@code > empty.txt}.
     */
    Optional<PastedLine> withoutPrompt(String line) {
        PastedLine pasted = PastedLine.of(line);
        String program = pasted.command().strip().split("[\\h\\v;|&<>]", 2)[0].replace("\"", "");
        // After a program, as in "~/tidy.sh # cat", the # starts a comment. A prompt shows Kafka's folder, or the top.
        boolean comment = pasted.prompt().matches("(?!([~/]|\\S*/kafka[\\d._-]*(/bin)?)\\h)[~/]\\S*\\h#");
        boolean ours = runsBehindAPrompt(program) || FILES_AND_LEAVING.contains(program);
        return ours && !comment && !pasted.command().strip().equals(line.strip())
                ? Optional.of(pasted)
                : Optional.empty();
    }

    private boolean runsBehindAPrompt(String program) {
        return ToolNames.isKafkas(program)
                || commands.contains(program)
                || ContainerPrefix.programs().contains(program);
    }

    /** The call is one of Kafka's tools. */
    int tool(Call call) throws Refusal, IOException {
        List<String> words = PastedWords.retyped(call.words());
        if (!words.equals(call.words())) {
            call.note("that line has a stray \\, or dashes, quotes or spaces from a web page. It runs as: "
                    + Words.quoted(words));
        }
        for (int at = 1; at < words.size(); at++) {
            // The tool would take the next option for the value, or the address that the lab adds.
            if (words.get(at).matches("--(topic|group|partitions|replication-factor|[\\w-]+-file)")
                    && (at + 1 == words.size() || words.get(at + 1).startsWith("--"))) {
                throw new Refusal(words.get(at) + " has no value. If you wrote a variable there, it is empty.");
            }
        }
        return tools.run(call.become(words));
    }

    /** The arguments are a command whose program is not there, or is a tool of another Kafka than the lab's. */
    int notFound(Call call) throws Refusal, IOException {
        PastedWords pasted = PastedWords.of(call.arguments());
        List<String> words = pasted.command();
        String name = words.isEmpty() ? "" : words.get(0);
        boolean tool = ToolNames.fileName(name).contains("kafka") || ToolNames.isKafkas(name);
        if (!pasted.prompt().isEmpty()) {
            if (!tool && !runsBehindAPrompt(name)) {
                return fail(
                        call,
                        call.arguments().get(0),
                        "leave out the " + pasted.prompt() + " in front: it stands for the prompt.");
            }
            call.note(dropped(pasted.prompt()));
        }
        if (name.startsWith("-") && ToolNames.isKafkas("kafka" + name)) {
            return fail(call, name, "leave out the $ in front of kafka" + name + ": it stands for the prompt.");
        }
        if (name.matches("[-–—].*")) {
            return fail(
                    call,
                    name,
                    "this line starts with an option. If it belongs to the line before, end that line with \\ and put"
                            + " nothing after the \\, not even a space. That line ran without this one.");
        }
        if (tool) {
            if (name.contains("/") && ToolNames.named(name).isPresent() && !name.matches("(\\./)?(bin/)?[^/]*")) {
                call.note("the lab's own tool runs in place of " + name + ", on the lab's cluster.");
            }
            return tool(call.become(words));
        }
        if (!words.equals(call.arguments())) {
            call.exec(words);
            return 0;
        }
        String guess = Spelling.didYouMean(
                name,
                Stream.concat(commands.stream(), ToolNames.scripts().stream())
                        .filter(known -> Math.abs(known.length() - name.length()) <= (known.contains("-") ? 4 : 1))
                        .toList());
        return fail(call, name, "help lists the lab's commands." + guess);
    }

    /** The arguments are a command of {@code docker} or the like, in which a word looks like one of Kafka's tools. */
    int wrapped(Call call) throws Refusal {
        List<String> words = PastedWords.retyped(call.arguments());
        int prefix = ContainerPrefix.length(words);
        if (prefix > 0) {
            call.note(ContainerPrefix.note(words.subList(0, prefix)));
            // Anew, since the launcher has made no copies of the descriptors that the arguments name.
            call.exec(Stream.concat(
                            Stream.of(ToolNames.scriptOf(words.get(prefix))),
                            words.stream().skip(prefix + 1L))
                    .toList());
            return 0;
        }
        Optional<String> quoted = ContainerPrefix.quotedTool(words);
        if (quoted.isPresent()) {
            throw new Refusal("nothing was run: through " + words.get(0)
                    + ", this could reach a Kafka of your own. Type only this:\n" + quoted.get());
        }
        call.pass();
        return 0;
    }

    private static int fail(Call call, String name, String advice) {
        call.printError("bash: " + name + ": command not found\n");
        call.note(advice);
        return NOT_FOUND;
    }
}
