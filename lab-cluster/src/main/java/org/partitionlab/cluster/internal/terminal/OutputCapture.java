package org.partitionlab.cluster.internal.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/** Passes standard output and standard error on, and keeps them, apart and together. */
public final class OutputCapture {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final ByteArrayOutputStream both = new ByteArrayOutputStream();
    private final Streams streams;
    private final int most;

    /** Keeps all, and passes nothing on. */
    public OutputCapture(byte[] input) {
        this(Streams.NONE.reading(new ByteArrayInputStream(input)), Integer.MAX_VALUE);
    }

    /** Keeps the first {@code most} bytes of each. */
    public OutputCapture(Streams real, int most) {
        this.most = most;
        streams = new Streams(real.in(), keeping(out, real.out()), keeping(err, real.err()));
    }

    public Streams streams() {
        return streams;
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

    private OutputStream keeping(ByteArrayOutputStream own, OutputStream target) {
        return Streams.to(bytes -> {
            int kept = Math.max(0, Math.min(bytes.length, most - own.size()));
            own.write(bytes, 0, kept);
            both.write(bytes, 0, kept);
            target.write(bytes);
        });
    }
}
