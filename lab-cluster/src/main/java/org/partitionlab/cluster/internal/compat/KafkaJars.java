package org.partitionlab.cluster.internal.compat;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The Kafka release on the class path. */
public final class KafkaJars {
    /** The jars that a broker is made of. Other projects also start their names with kafka-. */
    private static final Pattern JAR =
            Pattern.compile("/(kafka(?:_2\\.\\d+|-(?:clients|server|server-common|metadata|raft"
                    + "|storage|storage-api|tools|tools-api|[a-z]+-coordinator"
                    + "|group-coordinator-api|coordinator-common)))"
                    + "-(\\d+\\.\\d+\\.\\d+(?:-(?:ccs|ce|SNAPSHOT))?)[^/]*\\.jar!");

    private static final String CLIENT = "kafka-clients";

    private static final String OLDEST = "3.9.2";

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

    /** Whether the loaded release is of this line, or of a later one. */
    public static boolean isAtLeast(int major, int minor) {
        return isAtLeast(version(), major, minor);
    }

    /** The same of any release. */
    public static boolean isAtLeast(String version, int major, int minor) {
        Matcher line = Pattern.compile("(\\d{1,4})\\.(\\d{1,3})").matcher(version);
        return !line.lookingAt()
                || Integer.parseInt(line.group(1)) * 1000 + Integer.parseInt(line.group(2)) >= major * 1000 + minor;
    }

    /** Why the class path cannot work, with the remedy. It would otherwise fail later, in obscure ways. */
    public static Optional<String> fault() {
        return faultIn(Reflection.loader(), version());
    }

    static Optional<String> faultIn(ClassLoader loader, String loaded) {
        SortedMap<String, SortedSet<String>> byVersion = new TreeMap<>();
        loader.resources("META-INF/MANIFEST.MF")
                .flatMap(manifest -> JAR.matcher(manifest.toString()).results())
                .forEach(jar -> byVersion
                        .computeIfAbsent(jar.group(2), version -> new TreeSet<>())
                        .add(jar.group(1)));

        if (byVersion.size() < 2) {
            return isTooOld(loaded)
                    ? Optional.of("Kafka " + loaded + " is too old: lab-cluster needs 3.9 or newer."
                            + " With Spring Boot, set the property kafka.version in your pom.xml.")
                    : Optional.empty();
        }
        // The user's own code is written against the client, so the rest follows that if it can. Only the jar's name
        // tells its version: several of Kafka's jars have the file that version() reads.
        List<String> clients = byVersion.entrySet().stream()
                .filter(release -> release.getValue().contains(CLIENT))
                .map(Map.Entry::getKey)
                .toList();
        String wanted = Stream.concat(clients.stream(), byVersion.keySet().stream())
                .filter(version -> !isTooOld(version))
                .findFirst()
                .orElse(OLDEST);
        String lines = byVersion.values().stream()
                .flatMap(Set::stream)
                .distinct()
                .sorted()
                .map(artifact -> "    <dependency><groupId>org.apache.kafka</groupId><artifactId>" + artifact
                        + "</artifactId><version>" + wanted + "</version></dependency>\n")
                .collect(joining());
        return Optional.of("The class path mixes Kafka releases: "
                + byVersion.entrySet().stream()
                        .map(release -> release.getKey() + " (" + String.join(", ", release.getValue()) + ")")
                        .collect(joining(" and "))
                + ". Give every org.apache.kafka artifact the same version, 3.9 or newer."
                + (clients.equals(List.of(wanted)) ? "" : " Your " + CLIENT + " must become " + wanted + " too.")
                + " Where one of your own dependencies states another version, change it there:"
                + " it wins over the lines below."
                + " For Maven, paste this into your pom.xml:\n\n<dependencyManagement>\n  <dependencies>\n" + lines
                + "  </dependencies>\n</dependencyManagement>\n");
    }

    private static boolean isTooOld(String version) {
        // Confluent's 7.9 is Kafka's 3.9.
        return version.matches("([0-2]\\.\\d+|3\\.[0-8])\\..*|([4-6]\\.\\d+|7\\.[0-8])\\..*-(ccs|ce)");
    }
}
