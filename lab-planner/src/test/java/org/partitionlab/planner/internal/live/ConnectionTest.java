package org.partitionlab.planner.internal.live;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.support.internal.LabException;

/** What goes wrong before any cluster has answered. */
class ConnectionTest {

    private static final String LOGIN = "security.protocol=SASL_PLAINTEXT\nsasl.mechanism=PLAIN\n"
            + "sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required ";

    static Stream<Arguments> settings() {
        String save = "cannot be read. It has a byte that is not UTF-8: save the file as UTF-8.";
        return Stream.of(
                Arguments.of("", "no answer in time. Check the address"),
                Arguments.of("# für die Produktion", "no answer in time"),
                Arguments.of(LOGIN + "username=\"kim\" password=\"hunter2\\u00e4\";", "no answer in time"),
                Arguments.of(LOGIN + "username=\"kim\" password=\"hunter2ä\";", "sasl.jaas.config " + save),
                Arguments.of("ssl.key.password=hunter2ä", "ssl.key.password " + save),
                Arguments.of(LOGIN + "password=\"\nhunter2 ä\";", "a setting " + save),
                Arguments.of(LOGIN + "password=pass hunter2;", "[hidden]"),
                Arguments.of(LOGIN + "password=\"a\"hunter2\";", "[hidden]"),
                Arguments.of("security.protocol=SSL\\\nssl.key.password=hunter2", "[hidden]"),
                Arguments.of("ssl.key.password=hunter2\\u12", "is not a properties file"));
    }

    @ParameterizedTest
    @MethodSource("settings")
    void aFileSavedAsLatin1GetsOneLineWithTheCauseAndNoPassword(String text, String said, @TempDir Path folder)
            throws IOException {
        Path file = Files.writeString(
                folder.resolve("client.properties"),
                "default.api.timeout.ms=100\nrequest.timeout.ms=100\n" + text,
                ISO_8859_1);

        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(() -> new Connection("kim:hunter2@127.0.0.1:" + silent.getLocalPort(), file).close())
                    .isInstanceOf(LabException.class)
                    .message()
                    .hasLineCount(1)
                    .contains(said)
                    .doesNotContain("hunter2");
        }
    }
}
