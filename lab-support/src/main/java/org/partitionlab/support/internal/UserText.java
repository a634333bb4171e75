package org.partitionlab.support.internal;

import static java.util.Objects.requireNonNullElse;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Spliterator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Reads a text file as people's editors and shells save it, with any line ending. A byte-order mark gives the encoding.
 * Without one it is UTF-8, and a byte that is not becomes U+FFFD.
 */
public final class UserText {
    /** Room for the description of well over a million partitions. */
    public static final int MOST_BYTES = 256 << 20;

    private UserText() {}

    public static String read(Path file) {
        return of(bytes(file), file.toString());
    }

    public static String read(InputStream in, String name) throws IOException {
        return of(bytes(in, name), name);
    }

    public static byte[] bytes(Path file) {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new LabException(
                    Files.isDirectory(file) ? file + " is a folder, not a file." : "There is no file " + file + ".");
        }
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > MOST_BYTES) {
                throw tooLarge(file.toString());
            }
            return bytes(in, file.toString());
        } catch (IOException e) {
            throw new LabException("Cannot read " + file + ": " + e, e);
        }
    }

    public static byte[] bytes(InputStream in, String name) throws IOException {
        byte[] bytes = in.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw tooLarge(name);
        }
        return bytes;
    }

    /** Lines end in {@code \n}, marks of no width are gone, and no-break spaces are plain ones. */
    public static String of(byte[] bytes, String name) {
        String text = decode(bytes);
        if (text.indexOf('\0') >= 0) {
            throw new LabException(name + " is not text, or is UTF-16 with no byte-order mark. Save it as UTF-8.");
        }
        return plain(text);
    }

    /** The lines of a pipe, each as soon as it has come. Nothing is read until the first is asked for. */
    public static Stream<String> lines(InputStream in) {
        // Not flatMap, whose iterator would read the whole pipe before it gave the first line.
        return StreamSupport.stream(() -> readerOf(in).lines().spliterator(), Spliterator.ORDERED, false)
                .map(UserText::plain);
    }

    private static BufferedReader readerOf(InputStream pipe) {
        try {
            // The search for a mark waits for three bytes, and a line such as "y" has only two.
            InputStream whole = new BufferedInputStream(pipe);
            whole.mark(8);
            boolean mayHaveMark = whole.read() >= ByteOrderMark.UTF_8.get(0);
            whole.reset();
            String encoding = mayHaveMark ? encodingOf(marked(whole)) : "UTF-8";
            whole.reset();
            return new BufferedReader(new InputStreamReader(whole, encoding));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** To end a message about this part of a text: a space and a sentence if a byte of it did not decode. */
    public static String adviceOn(String part) {
        return part.indexOf('\uFFFD') < 0 ? "" : " It has a byte that is not UTF-8: save the file as UTF-8.";
    }

    /** Takes out what editors and web pages put in, and nobody can see. */
    private static String plain(String text) {
        return text.replace("\uFEFF", "")
                .replace("\u200B", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n')
                .replace('\u00A0', ' ')
                .replace('\u202F', ' ');
    }

    private static String decode(byte[] bytes) {
        try {
            // The mark stays in the text, which spares a copy of the bytes. It is taken out later.
            return new String(bytes, encodingOf(marked(new ByteArrayInputStream(bytes))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static BOMInputStream marked(InputStream in) throws IOException {
        return BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
    }

    private static String encodingOf(BOMInputStream in) throws IOException {
        return requireNonNullElse(in.getBOMCharsetName(), "UTF-8");
    }

    private static LabException tooLarge(String name) {
        return new LabException(name + " is larger than the limit of " + (MOST_BYTES >> 20) + " MB.");
    }
}
