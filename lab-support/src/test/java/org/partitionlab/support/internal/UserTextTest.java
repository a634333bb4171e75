package org.partitionlab.support.internal;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UserTextTest {
    private static String read(byte[] bytes) throws IOException {
        return UserText.read(new ByteArrayInputStream(bytes), "file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a", "x=é\n", "{“version”:1}", "# 파티션을 옮기기 전에\nnum.partitions=3\n"})
    void aByteOrderMarkGivesTheEncodingAndWithoutOneItIsUtf8(String text) throws IOException {
        assertThat(read(text.getBytes(UTF_8))).isEqualTo(text);
        for (Charset unicode : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
            assertThat(read(("\uFEFF" + text).getBytes(unicode)))
                    .as("%s", unicode)
                    .isEqualTo(text);
        }
    }

    @Test
    void aPipedScriptIsReadAsAFileIs() {
        for (Charset unicode : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
            byte[] script = "\uFEFFlayout\u00A0é\r\n\r\nsettle\rexit".getBytes(unicode);

            assertThat(UserText.lines(new ByteArrayInputStream(script)))
                    .containsExactly("layout é", "", "settle", "exit");
        }
    }

    @Test
    void aShortLineComesWithoutAWaitForMoreInput() {
        InputStream keyboard = new ByteArrayInputStream("y\n".getBytes(UTF_8)) {
            @Override
            public synchronized int read() {
                assertThat(available()).as("bytes that were typed").isPositive();
                return super.read();
            }

            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                assertThat(available()).as("bytes that were typed").isPositive();
                return super.read(into, offset, length);
            }
        };

        assertThat(UserText.lines(keyboard).findFirst()).contains("y");
    }

    @Test
    void aByteThatIsNotUtf8IsReplacedAndCostsNoOther() throws IOException {
        assertThat(read("# café\r\na=é\"1\"".getBytes("windows-1252"))).isEqualTo("# caf\uFFFD\na=\uFFFD\"1\"");
    }

    @Test
    void aBinaryFileAndUtf16WithNoMarkAreRefusedWithTheFix() {
        for (byte[] bytes : List.of(new byte[] {'P', 'K', 3, 4, 20, 0, 0, 0, 8, 0}, "a=1".getBytes(UTF_16LE))) {
            assertThatThrownBy(() -> read(bytes))
                    .hasMessage("file is not text, or is UTF-16 with no byte-order mark. Save it as UTF-8.");
        }
    }
}
