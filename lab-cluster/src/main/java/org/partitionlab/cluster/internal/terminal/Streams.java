package org.partitionlab.cluster.internal.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;

/** A command's standard input, output and error. */
public record Streams(InputStream in, OutputStream out, OutputStream err) {
    /** No input, and nowhere to print. */
    public static final Streams NONE = new Streams(
            InputStream.nullInputStream(), OutputStream.nullOutputStream(), OutputStream.nullOutputStream());

    /** Takes each piece that is written. */
    public interface Sink {
        void write(byte[] bytes) throws IOException;
    }

    /** Says which stream to read from at this moment. */
    public interface Source {
        InputStream get() throws IOException;
    }

    public Streams reading(InputStream input) {
        return new Streams(input, out, err);
    }

    public void printError(String text) {
        new PrintStream(err, true, UTF_8).print(text);
    }

    public static OutputStream to(Sink sink) {
        return new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                sink.write(new byte[] {(byte) b});
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                sink.write(Arrays.copyOfRange(bytes, offset, offset + length));
            }
        };
    }

    public static InputStream from(Source source) {
        return new InputStream() {
            @Override
            public int read() throws IOException {
                return source.get().read();
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return source.get().read(bytes, offset, length);
            }
        };
    }
}
