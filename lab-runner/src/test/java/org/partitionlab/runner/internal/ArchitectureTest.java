package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.course.internal.ExerciseFolder;

/** Maven lets a module use only what its pom names, so the poms are where the direction of dependencies is held. */
class ArchitectureTest {
    private static final Map<String, Set<String>> MAY_USE = Map.of(
            "lab-layout",
            Set.of("kafka-clients"),
            "lab-cluster",
            Set.of("lab-layout", "kafka_2.13", "kafka-server", "kafka-server-common", "kafka-tools"),
            "lab-course",
            Set.of("lab-cluster"),
            "lab-runner",
            Set.of("lab-course"),
            "lab-handouts",
            Set.of("lab-runner"),
            "lab-planner",
            Set.of("lab-layout"),
            "lab-cli",
            Set.of("lab-handouts", "lab-planner"));
    private static final Pattern DEPENDENCY =
            Pattern.compile("<dependency>\\s*<groupId>(?:org.partitionlab.*|org.apache.kafka)</groupId>"
                    + "\\s*<artifactId>(.*)</artifactId>");

    static List<String> modules() throws IOException {
        try (Stream<Path> folders = Files.list(Course.ROOT)) {
            return folders.filter(folder -> Files.exists(folder.resolve("pom.xml")))
                    .map(folder -> folder.getFileName().toString())
                    .filter(name -> name.startsWith("lab-"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("modules")
    void dependenciesPointOneWay(String module) throws IOException {
        String pom = Files.readString(Course.ROOT.resolve(module).resolve("pom.xml"));

        assertThat(DEPENDENCY.matcher(pom).results().map(found -> found.group(1)))
                .isNotEmpty()
                .isSubsetOf(MAY_USE.get(module));
    }

    @Test
    void exercisesUseNothingInternal() throws IOException {
        for (ExerciseFolder exercise : Course.exercises()) {
            for (Path source : exercise.testSources()) {
                assertThat(source).content().doesNotContainPattern("org\\.partitionlab\\.\\w+\\.internal");
            }
        }
    }
}
