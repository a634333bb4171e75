package org.partitionlab.cluster.internal.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.compat.ExitTrap;

/** While tools run, gives each one's threads their own {@code System.in}, {@code out} and {@code err}. */
final class StandardStreams {
    private static final Pattern LOGGING =
            Pattern.compile("(org\\.slf4j|org\\.apache\\.log|ch\\.qos|java\\.util\\.logging).*");
    private static final Map<ExitTrap.Owner, Route> RUNNING = new ConcurrentHashMap<>();
    private static final Route ENDED = new Route(() -> true, Streams.NONE);
    private static Runnable restore = () -> {};

    private record Route(BooleanSupplier silenced, Streams streams) {}

    private StandardStreams() {}

    static synchronized void open(ToolProcess tool, BooleanSupplier silenced, Streams streams) {
        if (RUNNING.isEmpty()) {
            InputStream in = System.in;
            PrintStream out = System.out;
            PrintStream err = System.err;
            System.setIn(route(in));
            System.setOut(route(Streams::out, out));
            System.setErr(route(Streams::err, err));
            restore = () -> {
                System.setIn(in);
                System.setOut(out);
                System.setErr(err);
            };
        }
        RUNNING.put(tool, new Route(silenced, streams));
    }

    static synchronized void close(ToolProcess tool) {
        RUNNING.remove(tool);
        if (RUNNING.isEmpty()) {
            restore.run();
        }
    }

    /** None for a thread that is no tool's. */
    private static @Nullable Route callers() {
        return ExitTrap.owner() instanceof ToolProcess tool ? RUNNING.getOrDefault(tool, ENDED) : null;
    }

    // The host's console logger writes from the tool's threads too, and its lines are not the tool's output.
    private static boolean calledByLogger() {
        return StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(
                        frame -> LOGGING.matcher(frame.getClassName()).matches()));
    }

    private static InputStream route(InputStream host) {
        return Streams.from(() -> {
            Route route = callers();
            return route == null ? host : route.streams().in();
        });
    }

    private static PrintStream route(Function<Streams, OutputStream> which, PrintStream host) {
        OutputStream router = Streams.to(bytes -> {
            Route route = callers();
            if (route == null || calledByLogger()) {
                host.write(bytes, 0, bytes.length);
            } else if (!route.silenced().getAsBoolean()) {
                OutputStream own = which.apply(route.streams());
                own.write(bytes);
                own.flush();
            }
        });
        return new PrintStream(router, true, UTF_8) {
            @Override
            public void flush() {
                super.flush();
                if (callers() != null) {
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
