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
            assertThat(KafkaJars.mixtureIn(loader).orElseThrow())
                    .startsWith("3.7.1 (kafka-clients) and " + KafkaJars.version() + " (")
                    .contains("kafka_2.13");
        }
        assertThat(KafkaJars.mixture()).isEmpty();
    }
}
