package org.partitionlab.rehearsal.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramOutputTest {

    private final Ids ids = new Ids();
    private final List<String> printed = new ArrayList<>();

    @TempDir
    Path folder;

    private static InputStream inPieces(byte[] bytes, int piece) {
        return new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] into, int from, int length) {
                return super.read(into, from, Math.min(length, piece));
            }
        };
    }

    @Test
    void anIdCountsOnceForEachLineHoweverTheBytesAreCutUp() throws IOException {
        String one = ids.next("k");
        String two = ids.next("k");
        String neverGiven = two.replaceFirst("1$", "9");
        byte[] bytes = ("\u001b[32mgröße " + one + "17 {\"id\":\"" + one + "\"}\r\n" + neverGiven + "\n" + one + two)
                .getBytes(UTF_8);
        for (int piece = 1; piece <= bytes.length; piece++) {
            printed.clear();
            try (ProgramOutput output = new ProgramOutput(ids, folder)) {
                output.follow(inPieces(bytes, piece), printed::add);
                assertThat(output.lastLines()).startsWith("größe ").doesNotContain("\r");
            }

            assertThat(printed).as("in pieces of %d", piece).containsExactly(one, one, two);
            assertThat(folder.resolve(ProgramOutput.FILE_NAME)).hasBinaryContent(bytes);
        }
    }

    @Test
    void anEndlessLineEndsAsAFloodAndLittleOfItIsKeptInMemory() throws IOException {
        try (ProgramOutput output = new ProgramOutput(ids, folder)) {
            output.follow(
                    new InputStream() {
                        @Override
                        public int read() {
                            return 'y';
                        }
                    },
                    printed::add);

            assertThat(output.problem()).get().asString().contains("floods its output");
            assertThat(output.lastLines()).hasSizeLessThan(300);
        }
    }
}
