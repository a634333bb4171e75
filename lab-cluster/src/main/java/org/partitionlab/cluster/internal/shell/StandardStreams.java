package org.partitionlab.cluster.internal.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.partitionlab.cluster.internal.compat.ExitTrap;

/**
 * While open, gives one tool's threads their own {@code System.in}, {@code out} and {@code err}. Others pass through.
 */
final class StandardStreams implements AutoCloseable {
    private static final Pattern LOGGING =
            Pattern.compile("(org\\.slf4j|org\\.apache\\.log|ch\\.qos|java\\.util\\.logging).*");

    private final InputStream in = System.in;
    private final PrintStream out = System.out;
    private final PrintStream err = System.err;
    private final ExitTrap.Owner tool;
    private final BooleanSupplier silenced;
    private volatile boolean closed;

    StandardStreams(ExitTrap.Owner tool, BooleanSupplier silenced, Streams streams) {
        this.tool = tool;
        this.silenced = silenced;
        System.setIn(route(streams.in()));
        System.setOut(route(streams.out(), out));
        System.setErr(route(streams.err(), err));
    }

    @Override
    public void close() {
        closed = true;
        System.setIn(in);
        System.setOut(out);
        System.setErr(err);
    }

    private boolean calledByTool() {
        return tool.equals(ExitTrap.owner());
    }

    // The host's console logger writes from the tool's threads too, and its lines are not the tool's output.
    private static boolean calledByLogger() {
        return StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(
                        frame -> LOGGING.matcher(frame.getClassName()).matches()));
    }

    private InputStream route(InputStream own) {
        return new InputStream() {
            @Override
            public int read() throws IOException {
                return (calledByTool() ? own : in).read();
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return (calledByTool() ? own : in).read(bytes, offset, length);
            }
        };
    }

    private PrintStream route(OutputStream own, PrintStream host) {
        OutputStream router = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                if (!calledByTool() || calledByLogger()) {
                    host.write(bytes, offset, length);
                } else if (!closed && !silenced.getAsBoolean()) {
                    own.write(bytes, offset, length);
                    own.flush();
                }
            }
        };
        return new PrintStream(router, true, UTF_8) {
            @Override
            public void flush() {
                super.flush();
                if (calledByTool()) {
                    ExitTrap.exitIfParserIsAboutTo();
                }
            }

            // Other threads write here too, so a tool that closes its output must not close theirs.
            @Override
            public void close() {
                flush();
            }
        };
    }
}
