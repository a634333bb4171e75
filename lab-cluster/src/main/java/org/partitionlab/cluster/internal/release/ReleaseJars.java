package org.partitionlab.cluster.internal.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.partitionlab.support.internal.AtomicFile;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.LockedFolder;
import org.partitionlab.support.internal.MavenCommand;
import org.partitionlab.support.internal.Resources;

/** Finds a release's jars: in an unpacked Kafka, or through the user's own Maven. */
final class ReleaseJars {

    private static final Pattern CLIENTS_JAR = Pattern.compile("kafka-clients-(\\d+\\.\\d+\\.\\d+)\\.jar");

    private ReleaseJars() {}

    static List<Path> in(Path kafka) throws IOException {
        List<Path> jars;
        try (Stream<Path> files =
                Files.list(Files.isDirectory(kafka.resolve("libs")) ? kafka.resolve("libs") : kafka)) {
            jars = files.filter(file -> nameOf(file).endsWith(".jar")).sorted().toList();
        }
        List<KafkaRelease> releases = jars.stream()
                .map(jar -> CLIENTS_JAR.matcher(nameOf(jar)))
                .filter(Matcher::matches)
                .map(jar -> new KafkaRelease(jar.group(1)))
                .toList();
        if (releases.size() != 1 || jars.stream().noneMatch(jar -> nameOf(jar).startsWith("kafka_"))) {
            throw new LabException(kafka + " is not one unpacked Apache Kafka: its folder libs should have the jars"
                    + " kafka_2.13 and kafka-clients, of one version.");
        }
        return jars;
    }

    private static String nameOf(Path file) {
        return file.getFileName().toString();
    }

    /** Maven's answer is kept in the folder that the property {@code lab.releases} names, if it is set. */
    static List<Path> fetch(KafkaRelease release) throws IOException, InterruptedException {
        String pom = Resources.text(ReleaseJars.class, "release-pom.xml").replace("KAFKA_VERSION", release.version());
        String folder = System.getProperty("lab.releases");
        if (folder == null) {
            return jarsIn(resolve(release, pom));
        }
        Path kept = Files.createDirectories(Path.of(folder))
                .resolve(release + "-" + Integer.toHexString(pom.hashCode()) + ".classpath");
        if (!Files.exists(kept) || !jarsIn(Files.readString(kept)).stream().allMatch(Files::exists)) {
            AtomicFile.write(kept, resolve(release, pom));
        }
        return jarsIn(Files.readString(kept));
    }

    private static String resolve(KafkaRelease release, String pom) throws IOException, InterruptedException {
        // After a failure the folder stays for its log, until the next fetch sweeps it up.
        try (LockedFolder work = LockedFolder.temporary("partition-lab-fetch-")) {
            Files.writeString(work.path().resolve("pom.xml"), pom);
            Path log = work.path().resolve("maven.log");
            List<String> arguments =
                    List.of("dependency:build-classpath", "-DincludeScope=runtime", "-Dmdep.outputFile=classpath.txt");
            if (!MavenCommand.run(work.path(), log, arguments)) {
                boolean absent = new String(Files.readAllBytes(log), UTF_8)
                        .matches("(?s).*(Could not find artifact|was not found in).*");
                String problem = absent
                        ? "Kafka " + release + " does not exist in your Maven repositories."
                        : "Maven could not fetch Kafka " + release
                                + ": it may not exist, or the repository is out of reach.";
                throw new LabException(problem + " Maven's own words are in " + Folders.display(log) + ".");
            }
            String list = Files.readString(work.path().resolve("classpath.txt"));
            work.delete();
            return list;
        }
    }

    private static List<Path> jarsIn(String list) {
        return Stream.of(list.strip().split(File.pathSeparator, -1))
                .map(Path::of)
                .toList();
    }
}
