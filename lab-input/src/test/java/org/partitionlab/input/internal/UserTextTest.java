package org.partitionlab.input.internal;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class UserTextTest {
    private static final String PROSE =
            "# The number of threads that the server uses for receiving the requests of the clients\n";

    private static String read(byte[] bytes) throws IOException {
        return UserText.read(new ByteArrayInputStream(bytes), "file");
    }

    /**
     * Short ones, prose with one odd letter, and one whose odd letter comes late: each misleads a guess by statistics.
     */
    static List<String> texts() {
        return List.of(
                "a=1",
                "x=é\n",
                "{“version”:1,“partitions”:[]}",
                PROSE.repeat(5) + "ssl.key.password=smørbrød\n",
                PROSE.repeat(5) + "ssl.key.password=café\n",
                "Topic: orders\tPartition: 0\tLeader: 1\n".repeat(2000) + "– 5 €\n");
    }

    @ParameterizedTest
    @MethodSource("texts")
    void everyUsualEncodingGivesTheSameText(String text) throws IOException {
        for (Charset unicode : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
            assertThat(read(text.getBytes(unicode))).as("%s", unicode).isEqualTo(text);
            assertThat(read(("\uFEFF" + text).getBytes(unicode)))
                    .as("%s with a mark", unicode)
                    .isEqualTo(text);
        }
        assertThat(read(text.getBytes("windows-1252"))).isEqualTo(text);
    }

    @Test
    void unicodeMayStartWithAnyLetters() throws IOException {
        String text = "# 파티션을 옮기기 전에 설정을 확인하세요\nnum.partitions=3\n";

        assertThat(read(text.getBytes(UTF_8))).isEqualTo(text);
        assertThat(read(text.getBytes(StandardCharsets.UTF_16))).isEqualTo(text);
        assertThat(read(text.getBytes(UTF_16LE))).isEqualTo(text);
    }

    @Test
    void anEmptyFileIsEmptyAndABinaryOneIsRefused() throws IOException {
        assertThat(read(new byte[0])).isEmpty();
        assertThatThrownBy(() -> read(new byte[] {'P', 'K', 3, 4, 20, 0, 0, 0, 8, 0}))
                .hasMessage("file is not text.");
    }
}
