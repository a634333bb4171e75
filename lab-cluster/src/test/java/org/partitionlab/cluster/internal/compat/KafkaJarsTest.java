package org.partitionlab.cluster.internal.compat;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
