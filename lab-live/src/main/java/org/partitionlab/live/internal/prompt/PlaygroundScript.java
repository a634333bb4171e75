package org.partitionlab.live.internal.prompt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.terminal.CommandRunner;
import org.partitionlab.cluster.internal.terminal.Streams;

/** Runs piped input as the playground's commands. */
public final class PlaygroundScript {
    private final Playground playground;
    private final BufferedReader lines;
    private final OutputStream out;
    private final PrintStream err;
    private int number;

    private PlaygroundScript(Playground playground, InputStream script, OutputStream out, OutputStream err) {
        this.playground = playground;
        lines = new BufferedReader(new InputStreamReader(script, UTF_8));
        this.out = out;
        this.err = new PrintStream(err, true, UTF_8);
    }

    /** Every line runs, also after one has failed. Says whether all succeeded. */
    public static boolean run(Playground playground, InputStream script, OutputStream out, OutputStream err)
            throws IOException {
        return new PlaygroundScript(playground, script, out, err).run();
    }

    private boolean run() throws IOException {
        CommandAssembler assembler = new CommandAssembler();
        boolean succeeded = true;
        for (String line = ""; line != null && !playground.ended(); ) {
            line = nextLine();
            Optional<String> command = line == null ? assembler.rest() : assembler.add(line);
            if (command.isPresent() && !execute(command.get())) {
                err.println("lab: the command that ends on line " + number + " failed.");
                succeeded = false;
            }
        }
        return succeeded;
    }

    private boolean execute(String command) throws IOException {
        String input = "";
        if (CommandRunner.waitsForTyping(command)) {
            input = typedRecords();
            if (input.isEmpty()) {
                err.println("lab: in a script, the producer needs its records in a here-document: end its line with"
                        + " <<EOF, and the records with a line that holds only EOF.");
                return false;
            }
        }
        return playground.run(command, new Streams(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err)) == 0;
    }

    /** Tutorials show what was typed into a producer behind its prompt, {@code >}, and the Ctrl-C that ended it. */
    private String typedRecords() throws IOException {
        StringBuilder records = new StringBuilder();
        for (int first = peek(); first == '>' || first == '^'; first = peek()) {
            String typed = requireNonNull(nextLine()).replaceFirst("^>|^(?=\\^)", "");
            if (typed.matches("\\h*\\^[CD]%?\\h*")) {
                break;
            }
            records.append(typed.isEmpty() ? "" : typed + "\n");
        }
        return records.toString();
    }

    private int peek() throws IOException {
        // Reading a line that ends in CR LF leaves its LF to the next read, and mark() keeps that in mind.
        lines.mark(2);
        int next = lines.read();
        lines.reset();
        return next;
    }

    private @Nullable String nextLine() throws IOException {
        String line = lines.readLine();
        number += line == null ? 0 : 1;
        return line;
    }
}
