package org.partitionlab.live.internal.prompt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.terminal.Streams;

/** The playground's prompt, with history and completion. */
public final class Prompt {
    private static final int KEY_WAIT_MS = 100;

    private final Playground playground;
    private final @Nullable Path history;
    private volatile boolean cancelled;

    /** Without a history file, history lasts as long as the prompt. */
    public Prompt(Playground playground, @Nullable Path history) {
        this.playground = playground;
        this.history = history;
    }

    public void run() throws IOException {
        try (Terminal terminal =
                TerminalBuilder.builder().system(true).encoding(UTF_8).build()) {
            // The shell reads quotes and backslashes itself, so JLine must leave them in.
            LineReader reader = LineReaderBuilder.builder()
                    .terminal(terminal)
                    .parser(new DefaultParser().escapeChars(null))
                    .completer(new Completions(playground.cluster(), playground.planner()))
                    .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                    .option(LineReader.Option.INSERT_TAB, true)
                    .build();
            if (history != null) {
                reader.setVariable(LineReader.HISTORY_FILE, history);
            }
            terminal.writer().println("Type a Kafka command, or help. Tab completes, and Ctrl-D ends.");
            CommandAssembler statements = new CommandAssembler();
            while (!playground.ended()) {
                try {
                    // A paste arrives as one text of several lines.
                    for (String line : reader.readLine(statements.isOpen() ? "> " : "lab> ")
                            .split("\n", -1)) {
                        statements.add(line).ifPresent(command -> execute(command, terminal));
                    }
                } catch (UserInterruptException e) {
                    statements.rest();
                } catch (EndOfFileException e) {
                    return;
                }
            }
        }
    }

    private void execute(String command, Terminal terminal) {
        cancelled = false;
        Thread running = Thread.currentThread();
        Terminal.SignalHandler earlier = terminal.handle(Terminal.Signal.INT, signal -> {
            cancelled = true;
            running.interrupt();
        });
        try {
            playground.run(command, new Streams(typed(terminal), System.out, System.err));
        } finally {
            terminal.handle(Terminal.Signal.INT, earlier);
            Thread.interrupted();
            if (cancelled) {
                terminal.writer().println();
            }
        }
    }

    /** What is typed while a command runs, a line at a time. Ctrl-C and Ctrl-D end it. */
    private InputStream typed(Terminal terminal) {
        return new InputStream() {
            private InputStream line = InputStream.nullInputStream();

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                if (line.available() == 0) {
                    line = new ByteArrayInputStream(nextLine(terminal).getBytes(UTF_8));
                }
                return line.read(bytes, offset, length);
            }
        };
    }

    private String nextLine(Terminal terminal) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int key = 0; key != '\n' && key != NonBlockingReader.EOF && !cancelled; ) {
            key = terminal.reader().read(KEY_WAIT_MS);
            if (key >= 0) {
                line.append((char) key);
            }
        }
        return cancelled ? "" : line.toString();
    }
}
