package org.partitionlab.support.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;

/** Reads the files that lie beside a class. */
public final class Resources {
    private Resources() {}

    /** A UTF-8 file in the owner's package. */
    public static String text(Class<?> owner, String name) throws IOException {
        try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
