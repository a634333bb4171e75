package org.partitionlab.rehearsal.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.Phrases;

/** All that a program's instances print. It goes to a file, and only the last lines stay in memory. */
final class ProgramOutput implements AutoCloseable {

    static final String FILE_NAME = "program.log";
    static final long MOST_KEPT = 50_000_000;
    private static final long FLOOD_BYTES = 20_000_000;
    private static final Duration FLOOD_TIME = Duration.ofSeconds(10);
    private static final int LAST_BYTES = 4000;
    private static final int LAST_LINES = 8;
    private static final int LONGEST_SHOWN = 240;
    private static final Pattern NOT_TEXT =
            Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]|[\\p{Cc}\\uFFFE\\uFFFF&&[^\\n\\t]]");

    private final Ids ids;
    private final OutputStream file;
    private byte[] last = new byte[0];
    private long total;
    private long windowStart = System.nanoTime();
    private long inWindow;
    private volatile @Nullable String problem;

    ProgramOutput(Ids ids, Path folder) throws IOException {
        this.ids = ids;
        file = Files.newOutputStream(folder.resolve(FILE_NAME));
    }

    /** Reads a stream to its end, and tells of each id once for each line that has it, without waiting for its end. */
    void follow(InputStream stream, Consumer<String> printed) {
        byte[] bytes = new byte[16_384];
        Set<String> inThisLine = new HashSet<>();
        String carried = "";
        try (stream) {
            for (int count = stream.read(bytes); count >= 0 && problem == null; count = stream.read(bytes)) {
                // An id is ASCII, and this charset keeps those bytes as they are in any text or none.
                String text = carried + new String(bytes, 0, count, StandardCharsets.ISO_8859_1);
                keep(bytes, count);
                String[] lines = text.split("\n", -1);
                for (int line = 0; line < lines.length; line++) {
                    if (line > 0) {
                        inThisLine.clear();
                    }
                    if (lines[line].length() >= ids.length()) {
                        ids.in(lines[line]).stream().filter(inThisLine::add).forEach(printed);
                    }
                }
                String open = lines[lines.length - 1];
                carried = open.substring(Math.max(0, open.length() - ids.length() + 1));
            }
        } catch (IOException closed) {
            KafkaLog.note(closed);
        }
    }

    private synchronized void keep(byte[] bytes, int count) {
        if (System.nanoTime() - windowStart > FLOOD_TIME.toNanos()) {
            windowStart = System.nanoTime();
            inWindow = 0;
        }
        inWindow += count;
        if (inWindow > FLOOD_BYTES) {
            problem = "The program floods its output, with more than " + Phrases.bytes(FLOOD_BYTES) + " in "
                    + FLOOD_TIME.toSeconds() + " s. Turn its logging down.";
        }
        try {
            file.write(bytes, 0, (int) Math.max(0, Math.min(count, MOST_KEPT - total)));
        } catch (IOException e) {
            problem = "The program's output cannot be written to a file: " + e.getMessage();
        }
        total += count;
        byte[] joined = ByteBuffer.allocate(last.length + count)
                .put(last)
                .put(bytes, 0, count)
                .array();
        last = Arrays.copyOfRange(joined, Math.max(0, joined.length - LAST_BYTES), joined.length);
    }

    /** A line of the lab's own, which tells the reader of the file what happened meanwhile. */
    synchronized void mark(String what) throws IOException {
        if (total < MOST_KEPT) {
            file.write(("\n--- lab: " + what + " ---\n").getBytes(UTF_8));
        }
    }

    /** Why the run cannot go on. */
    Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    synchronized long bytes() {
        return total;
    }

    synchronized boolean isCut() {
        return total > MOST_KEPT;
    }

    /** Without colours or other control characters, so that they are safe in a terminal, a page and XML. */
    synchronized String lastLines() {
        List<String> lines = ConsoleText.withoutStackFrames(
                        NOT_TEXT.matcher(new String(last, UTF_8)).replaceAll(""))
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.replaceFirst("(?s)^(.{" + LONGEST_SHOWN + "}).+", "$1..."))
                .toList();
        return String.join("\n", lines.subList(Math.max(0, lines.size() - LAST_LINES), lines.size()));
    }

    @Override
    public synchronized void close() throws IOException {
        file.close();
    }
}
