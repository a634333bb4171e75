package org.partitionlab.course.internal.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.course.clients.ClientFailure;

class ClientFileTest {
    private static final String CLEAN = "# Größe\nacks=all\nlinger.ms=5\n";

    @TempDir
    Path folder;

    private final List<String> leftOut = new ArrayList<>();

    private Map<String, String> read(byte[] bytes) throws IOException {
        return ClientFile.PRODUCER.read(Files.write(folder.resolve("producer.properties"), bytes), leftOut::add);
    }

    static Stream<byte[]> ordinaryFiles() {
        return Stream.of(
                CLEAN.getBytes(UTF_8),
                ("\uFEFF" + CLEAN.replace("\n", "\r\n")).getBytes(UTF_8),
                ("\uFEFF" + CLEAN).getBytes(StandardCharsets.UTF_16LE),
                CLEAN.getBytes(StandardCharsets.ISO_8859_1),
                CLEAN.replace('\n', '\r').strip().getBytes(UTF_8),
                "acks=1\n\n  linger.ms : 5 \nacks = all\t\n".getBytes(UTF_8));
    }

    @ParameterizedTest
    @MethodSource("ordinaryFiles")
    void aFileIsTheSameHoweverItWasSaved(byte[] bytes) throws IOException {
        assertThat(read(bytes)).isEqualTo(Map.of("acks", "all", "linger.ms", "5"));
        assertThat(leftOut).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bootstrap.servers",
                "interceptor.classes",
                "config.providers.file.class",
                "sasl.jaas.config",
                "security.protocol",
                "value.serializer"
            })
    void whatWouldReachOutOrLoadCodeIsLeftOutAndNamed(String key) throws IOException {
        assertThat(read((key + "=x\nacks=all").getBytes(UTF_8))).containsOnlyKeys("acks");
        assertThat(leftOut).singleElement().asString().contains(key);
    }

    @ParameterizedTest
    @CsvSource({
        "enable.idempotency=true, Did you mean enable.idempotence",
        "min.insync.replicas=2, no setting of a producer"
    })
    void aKeyThatKafkaWouldIgnoreIsNamed(String line, String words) {
        assertThatThrownBy(() -> read(line.getBytes(UTF_8)))
                .isInstanceOf(ClientFailure.class)
                .hasMessageContaining(words);
    }

    @Test
    void aLinkOrAHugeFileIsNotRead() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Files.writeString(folder.resolve("other"), CLEAN));

        assertThatThrownBy(() -> ClientFile.PRODUCER.read(link, leftOut::add)).hasMessageContaining("no plain file");
        assertThatThrownBy(() -> read(new byte[200_000])).hasMessageContaining("larger than");
    }
}
