package org.partitionlab.cluster.internal.compat;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KafkaJarsTest {
    @Test
    void aJarOfAnotherReleaseIsNamed(@TempDir Path folder) throws IOException {
        Path stray = folder.resolve("kafka-clients-3.7.1.jar");
        new JarOutputStream(Files.newOutputStream(stray), new Manifest()).close();

        try (var loader =
                new URLClassLoader(new URL[] {stray.toUri().toURL()}, getClass().getClassLoader())) {
            assertThat(KafkaJars.faultIn(loader, "3.7.1").orElseThrow())
                    .contains("releases: 3.7.1 (kafka-clients) and " + KafkaJars.version() + " (")
                    .contains("<artifactId>kafka-clients</artifactId><version>" + KafkaJars.version() + "</version>");
        }
        assertThat(KafkaJars.fault()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "3.9.2, 3.9.2, false",
        "4.1.0, 4.1.0, false",
        "4.10.0, 4.10.0, false",
        "7.9.1-ccs, 7.9.1-ccs, false",
        "3.8.1, 4.4.0, true",
        "7.6.0-ccs, 4.4.0, true"
    })
    void theLinesToPasteFollowTheProjectsClientUnlessItIsTooOld(
            String client, String offered, boolean mustChange, @TempDir Path folder) throws IOException {
        List<URL> jars = new ArrayList<>();
        for (String name : List.of("kafka-server-4.4.0", "kafka-clients-" + client, "kafka_2.13-4.4.0")) {
            Path jar = folder.resolve(name + ".jar");
            new JarOutputStream(Files.newOutputStream(jar), new Manifest()).close();
            jars.add(jar.toUri().toURL());
        }

        try (var loader = new URLClassLoader(jars.toArray(URL[]::new), null)) {
            String fault = KafkaJars.faultIn(loader, "4.4.0").orElseThrow();

            assertThat(fault.lines().filter(line -> line.contains("<version>")))
                    .hasSize(3)
                    .allMatch(line -> line.contains("<version>" + offered + "</version>"));
            assertThat(fault.contains("Your kafka-clients must become " + offered))
                    .isEqualTo(mustChange);
        }
    }

    @Test
    void aReleaseBefore39IsTooOld() {
        ClassLoader loader = getClass().getClassLoader();

        assertThat(KafkaJars.faultIn(loader, "3.8.1").orElseThrow())
                .startsWith("Kafka 3.8.1 is too old: lab-cluster needs 3.9");
        assertThat(KafkaJars.faultIn(loader, "2.8.2")).isPresent();
        assertThat(KafkaJars.faultIn(loader, "3.9.0")).isEmpty();
        assertThat(KafkaJars.faultIn(loader, "10.0.0")).isEmpty();
    }
}
