package org.partitionlab.shell.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Passes output on, and keeps its beginning. */
final class Kept extends OutputStream {
    private final OutputStream target;
    private final int most;
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();

    Kept(OutputStream target, int most) {
        this.target = target;
        this.most = most;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        kept.write(bytes, offset, Math.max(0, Math.min(length, most - kept.size())));
        target.write(bytes, offset, length);
    }

    String text() {
        return kept.toString(UTF_8);
    }
}
