package org.partitionlab.cluster.internal.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/** Collects standard output and standard error, apart and together. */
public final class OutputCapture {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final ByteArrayOutputStream both = new ByteArrayOutputStream();

    public OutputStream out() {
        return alsoToBoth(out);
    }

    public OutputStream err() {
        return alsoToBoth(err);
    }

    public String stdout() {
        return out.toString(UTF_8);
    }

    public String stderr() {
        return err.toString(UTF_8);
    }

    public String both() {
        return both.toString(UTF_8);
    }

    private OutputStream alsoToBoth(ByteArrayOutputStream own) {
        return new OutputStream() {
            @Override
            public void write(int b) {
                own.write(b);
                both.write(b);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                own.write(bytes, offset, length);
                both.write(bytes, offset, length);
            }
        };
    }
}
