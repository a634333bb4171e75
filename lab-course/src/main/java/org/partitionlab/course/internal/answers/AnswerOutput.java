package org.partitionlab.course.internal.answers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.atomic.AtomicLong;

/** Passes on what an answer prints, up to a limit for each task, so that a loop cannot flood the console. */
public final class AnswerOutput extends PrintStream {
    static final int LIMIT = 100_000;

    private static final InheritableThreadLocal<AtomicLong> PRINTED = new InheritableThreadLocal<>();

    private final PrintStream host;

    private AnswerOutput(PrintStream host) {
        super(limited(host), true, UTF_8);
        this.host = host;
    }

    /**
     * Returns the console without the limit. The limit is never taken off again, since an answer that has timed out may
     * still be printing.
     */
    public static PrintStream install() {
        System.setErr(System.err instanceof AnswerOutput known ? known : new AnswerOutput(System.err));
        AnswerOutput out = System.out instanceof AnswerOutput known ? known : new AnswerOutput(System.out);
        System.setOut(out);
        return out.host;
    }

    /** Adds what this thread prints, and what the threads that it starts print, to this count. */
    static void countInto(AtomicLong printed) {
        PRINTED.set(printed);
    }

    /** An answer that closes its output must not close the lab's. */
    @Override
    public void close() {
        flush();
    }

    private static OutputStream limited(PrintStream host) {
        return new FilterOutputStream(host) {

            @Override
            public void write(int b) {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                AtomicLong printed = PRINTED.get();
                long before = printed == null ? 0 : printed.getAndAdd(length);
                if (printed == null || before + length <= LIMIT) {
                    host.write(bytes, offset, length);
                } else if (before <= LIMIT) {
                    host.println("\n  Your answer has printed " + LIMIT / 1000 + " kB. The rest is not shown.");
                }
            }
        };
    }
}
