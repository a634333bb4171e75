package org.partitionlab.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.function.Consumer;

/** Turns the bytes written to it into lines of text. A line that never ends is passed on in pieces. */
final class LineStream extends OutputStream {
    private static final int LONGEST_LINE = 1 << 16;

    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final Consumer<String> lines;

    LineStream(Consumer<String> lines) {
        this.lines = lines;
    }

    @Override
    public synchronized void write(int b) {
        if (b != '\n') {
            line.write(b);
        }
        if (b == '\n' || line.size() >= LONGEST_LINE) {
            lines.accept(line.toString(UTF_8));
            line.reset();
        }
    }
}
