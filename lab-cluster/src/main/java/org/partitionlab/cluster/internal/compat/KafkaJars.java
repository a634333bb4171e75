package org.partitionlab.cluster.internal.compat;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Properties;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The Kafka release on the class path. */
public final class KafkaJars {
    /** The jars that a broker is made of. Other projects also start their names with kafka-. */
    private static final Pattern JAR =
            Pattern.compile("/(kafka(?:_2\\.\\d+|-(?:clients|server|server-common|metadata|raft"
                    + "|storage|storage-api|tools|tools-api|[a-z]+-coordinator"
                    + "|group-coordinator-api|coordinator-common)))-(\\d+\\.\\d+\\.\\d+)[^/]*\\.jar!");

    private KafkaJars() {}

    /** The version that is really loaded. */
    public static String version() {
        Properties properties = new Properties();
        try (InputStream in = Reflection.loader().getResourceAsStream("kafka/kafka-version.properties")) {
            if (in != null) {
                properties.load(in);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return properties.getProperty("version", "unknown").trim();
    }

    /** Each version with its jars, if there is more than one. Such a class path fails later, in obscure ways. */
    public static Optional<String> mixture() {
        return mixtureIn(Reflection.loader());
    }

    static Optional<String> mixtureIn(ClassLoader loader) {
        SortedMap<String, SortedSet<String>> byVersion = new TreeMap<>();
        loader.resources("META-INF/MANIFEST.MF")
                .flatMap(manifest -> JAR.matcher(manifest.toString()).results())
                .forEach(jar -> byVersion
                        .computeIfAbsent(jar.group(2), version -> new TreeSet<>())
                        .add(jar.group(1)));
        return byVersion.size() < 2
                ? Optional.empty()
                : Optional.of(byVersion.entrySet().stream()
                        .map(release -> release.getKey() + " (" + String.join(", ", release.getValue()) + ")")
                        .collect(joining(" and ")));
    }
}
