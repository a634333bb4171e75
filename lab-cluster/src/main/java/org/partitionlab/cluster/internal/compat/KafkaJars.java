package org.partitionlab.cluster.internal.compat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** The Kafka release on the class path. */
public final class KafkaJars {
    private KafkaJars() {}

    /** The version that is really loaded. */
    public static String version() {
        return Reflection.loader().getResource("kafka/kafka-version.properties") == null ? "unknown" : read();
    }

    private static String read() {
        Properties properties = new Properties();
        try (InputStream in = Reflection.loader().getResourceAsStream("kafka/kafka-version.properties")) {
            properties.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return properties.getProperty("version", "unknown").trim();
    }
}
