package org.partitionlab.layout.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a text file as people's editors and shells save it: UTF-8 or UTF-16, with any mark and any line ending. */
public final class UserText {
    /** Room for the description of well over a million partitions. */
    public static final int MOST_BYTES = 256 << 20;

    private UserText() {}

    public static String read(Path file) {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new LabException(
                    Files.isDirectory(file) ? file + " is a folder, not a file." : "There is no file " + file + ".");
        }
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > MOST_BYTES) {
                throw tooLarge(file.toString());
            }
            return read(in, file.toString());
        } catch (IOException e) {
            throw new LabException("Cannot read " + file + ": " + e, e);
        }
    }

    /** Lines end in {@code \n}, and no-break spaces are plain ones. */
    public static String read(InputStream in, String name) throws IOException {
        byte[] bytes = in.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw tooLarge(name);
        }
        String text = new String(bytes, charsetOf(bytes));
        if (text.indexOf('\0') >= 0) {
            throw new LabException(name + " is not text.");
        }
        return text.replace("\uFEFF", "")
                .replace("\u200B", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n')
                .replace('\u00A0', ' ')
                .replace('\u202F', ' ');
    }

    /** UTF-16 shows in its mark or, for text that starts in ASCII, in where its zero bytes are. */
    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length >= 2) {
            if ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE) || (bytes[0] != 0 && bytes[1] == 0)) {
                return StandardCharsets.UTF_16LE;
            }
            if ((bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF) || (bytes[0] == 0 && bytes[1] != 0)) {
                return StandardCharsets.UTF_16BE;
            }
        }
        try {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return StandardCharsets.UTF_8;
        } catch (CharacterCodingException notUtf8) {
            return Charset.forName("windows-1252");
        }
    }

    private static LabException tooLarge(String name) {
        return new LabException(name + " is larger than the limit of " + (MOST_BYTES >> 20) + " MB.");
    }
}
