package org.partitionlab.rehearsal.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.model.Model;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.JavaCommand;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.MavenCommand;
import org.partitionlab.support.internal.Pom;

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
        return new KafkaRelease(LabCluster.kafkaVersion());
    }

    /**
     * A worker's class path for this release. Maven resolves its jars, so the user's mirrors and settings apply.
     *
     * @throws LabException if there is no such release, or Maven cannot fetch it
     */
    public List<Path> classPath(Path root) throws IOException, InterruptedException {
        if (equals(own())) {
            return JavaCommand.ownClassPath();
        }
        Path folder = Files.createDirectories(Path.of(
                        System.getProperty(
                                "lab.releases", root.resolve("target/kafka").toString()),
                        version))
                .toRealPath();
        Path pom = folder.resolve("pom.xml");
        Path list = folder.resolve("classpath.txt");
        String wanted = pomFor(root, folder);
        boolean current = Files.exists(list)
                && Files.readString(pom).equals(wanted)
                && Files.getLastModifiedTime(list).compareTo(Files.getLastModifiedTime(root.resolve("pom.xml"))) >= 0
                && jarsIn(list).stream().allMatch(Files::exists);
        if (!current) {
            Files.deleteIfExists(list);
            Files.writeString(pom, wanted);
            resolve(root, pom, list);
        }
        return withLab(jarsIn(list));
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

    /** lab-cluster's own dependencies, less its siblings, which Maven could not find outside the reactor. */
    private static String pomFor(Path root, Path folder) throws IOException {
        Model model = Pom.read(root.resolve("lab-cluster/pom.xml")).model();
        model.getParent()
                .setRelativePath(
                        folder.relativize(root.toRealPath().resolve("pom.xml")).toString());
        model.getDependencies().removeIf(dependency -> dependency.getGroupId().equals("org.partitionlab"));
        return Pom.textOf(model);
    }

    private void resolve(Path root, Path pom, Path list) throws IOException, InterruptedException {
        Path log = pom.resolveSibling("maven.log");
        List<String> arguments = List.of(
                "--file",
                pom.toString(),
                "dependency:build-classpath",
                "-DincludeScope=runtime",
                "-Dkafka.version=" + version,
                "-Dmdep.outputFile=" + list);
        if (!MavenCommand.run(root, log, arguments)) {
            boolean absent = new String(Files.readAllBytes(log), UTF_8)
                    .matches("(?s).*(Could not find artifact|was not found in).*");
            String problem = absent
                    ? "Kafka " + version + " does not exist in your Maven repositories."
                    : "Maven could not fetch Kafka " + version
                            + ": it may not exist, or the repository is out of reach.";
            throw new LabException(problem + " Maven's own words are in " + Folders.display(log) + ".");
        }
    }

    private static List<Path> jarsIn(Path list) throws IOException {
        return Stream.of(Files.readString(list).strip().split(File.pathSeparator, -1))
                .map(Path::of)
                .toList();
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
