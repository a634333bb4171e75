package org.partitionlab.cluster.internal.release;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.partitionlab.cluster.internal.compat.KafkaJars;
import org.partitionlab.support.internal.JavaCommand;
import org.partitionlab.support.internal.LabException;

/**
 * A release of Kafka, whose jars Maven fetches.
 *
 * @param version such as {@code 4.1.2}
 */
public record KafkaRelease(String version) implements Comparable<KafkaRelease> {
    private static final Pattern FORM = Pattern.compile("(\\d{1,4})\\.(\\d{1,4})\\.(\\d{1,4})(-[\\w.-]+)?");
    private static final int[] OLDEST = {3, 9, 0};

    /**
     * One release of each supported line, oldest first. The baseline and the manual's page on versions follow this
     * list.
     */
    public static final List<String> SUPPORTED = List.of("3.9.2", "4.0.2", "4.1.2", "4.2.2", "4.3.2", "4.4.0");

    public KafkaRelease {
        if (!FORM.matcher(version).matches()) {
            throw new LabException("\"" + version + "\" is not a Kafka version. Give all three numbers, as in 4.1.2.");
        }
        if (Arrays.compare(numbers(version), OLDEST) < 0) {
            throw new LabException("Kafka " + version + " is too old: the lab runs on 3.9 and later.");
        }
    }

    /** The release on this JVM's class path. */
    public static KafkaRelease own() {
        return new KafkaRelease(KafkaJars.version());
    }

    /**
     * A worker's class path for this release. Maven resolves its jars, so the user's mirrors and settings apply.
     *
     * @throws LabException if there is no such release, or Maven cannot fetch it
     */
    public List<Path> classPath() throws IOException, InterruptedException {
        return equals(own()) ? JavaCommand.ownClassPath() : withLab(ReleaseJars.fetch(this));
    }

    /** A release's own libraries come first, and so win over the versions that this JVM has. */
    static List<Path> withLab(List<Path> jars) {
        List<Path> classPath = new ArrayList<>(jars);
        JavaCommand.ownClassPath().stream()
                .filter(entry ->
                        !entry.getFileName().toString().matches("kafka[-_].*\\.jar") && !classPath.contains(entry))
                .forEach(classPath::add);
        return classPath;
    }

    /** Whether the first two numbers are the same. */
    public boolean isOfLine(KafkaRelease other) {
        return Arrays.equals(numbers(version), 0, 2, numbers(other.version), 0, 2);
    }

    private static int[] numbers(String version) {
        return Stream.of(version.split("[.-]", -1))
                .limit(3)
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    @Override
    public int compareTo(KafkaRelease other) {
        int order = Arrays.compare(numbers(version), numbers(other.version));
        return order != 0 ? order : version.compareTo(other.version);
    }

    @Override
    public String toString() {
        return version;
    }
}
