package org.partitionlab.handouts.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.cluster.internal.release.KafkaRelease;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.support.internal.LabException;

/** Real builds, in a copy of the course that has one exercise. */
@ExtendWith(SharedPublisher.class)
class HandoutsIT {
    private static final String NAME = "06-rebalance";

    private final Publisher publisher;

    @TempDir
    Path root;

    HandoutsIT(Publisher publisher) {
        this.publisher = publisher;
    }

    @BeforeEach
    void copyTheExercise() throws IOException {
        for (String part :
                List.of("docs", "drills/shared", "drills/ghost-broker", "exercises/" + NAME, "solutions/" + NAME)) {
            try (Stream<Path> files = Files.walk(Samples.ROOT.resolve(part))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    Path copy = root.resolve(Samples.ROOT.relativize(file));
                    Files.createDirectories(copy.getParent());
                    Files.copy(file, copy);
                }
            }
        }
    }

    private Optional<String> build(String title, boolean pdf, String output) throws Exception {
        return new Handouts(root, Samples.options(title, pdf), progress -> {})
                .build(ExerciseFolder.all(root), DrillFolder.all(root), root.resolve(output), publisher);
    }

    private String fixedParts(String file) throws IOException {
        return Files.readString(root.resolve(file)).replaceAll("(?sm)^// varies$.*?^// end varies$", "");
    }

    @Test
    void lettersThatThePdfLacksLeaveTheHtmlAndRemoveAnOlderPdf() throws Exception {
        Path student = Files.createDirectories(root.resolve("out/student"));
        Files.createFile(student.resolve("primer.pdf"));

        Optional<String> refusal = new Handouts(root, Samples.options("파티션", true), progress -> {})
                .build(List.of(), List.of(), root.resolve("out"), publisher);

        assertThat(refusal.orElseThrow()).contains("--pdf-font");
        assertThat(student.resolve("primer.html")).content(UTF_8).contains("파티션");
        assertThat(student).isDirectoryNotContaining("glob:**.pdf");
    }

    @Test
    void twoRealRunsGiveTheSameEditionsWithNothingOfThisMachine() throws Exception {
        assertThat(build("Lab", true, "first")).isEmpty();
        assertThat(build("파티션", true, "second").orElseThrow()).contains("--pdf-font");

        for (String edition : List.of("student/", "instructor/")) {
            assertThat(fixedParts("second/" + edition + NAME + ".adoc").replace("파티션", "Lab"))
                    .isEqualTo(fixedParts("first/" + edition + NAME + ".adoc"));
            assertThat(root.resolve("first/" + edition + "course.pdf"))
                    .content(StandardCharsets.ISO_8859_1)
                    .contains("/MediaBox [0 0 612 792]");
            assertThat(root.resolve("first/" + edition + NAME + ".html"))
                    .content(UTF_8)
                    .contains("<details>", "href=\"primer.html\"", "href=\"index.html\"", "docs/planner.adoc")
                    .contains("localhost:9092", "Kafka " + KafkaRelease.own())
                    .doesNotContain("127.0.0.1", "partition-lab-", "<b>", "<link", "<script src", "src=\"http");
        }
        assertThat(root.resolve("first/student/" + NAME + ".adoc"))
                .content(UTF_8)
                .contains("todo()")
                .doesNotContain("copies++", "WRONG");
        assertThat(root.resolve("first/instructor/" + NAME + ".adoc"))
                .content(UTF_8)
                .contains("copies++", "A plan was executed, but nothing moved", "Teaching plan");
        assertThat(root.resolve("first/instructor/agendas.adoc")).content().contains("06. ", "Questions");
        assertThat(root.resolve("first/instructor/drill-ghost-broker.adoc"))
                .content()
                .contains("A colleague writes", "The cause");
        assertThat(root.resolve("first/student/drill-ghost-broker.adoc")).doesNotExist();
    }

    @Test
    void aFailingWalkthroughFailsTheBuildAndWritesNothing() throws Exception {
        Path test = new ExerciseFolder(root, NAME).testClass();
        Files.writeString(
                test, Files.readString(test).replace("\"r1p4-topic\", \"1,2,3,1\"", "\"r1p4-topic\", \"1,2,3,9\""));

        assertThatThrownBy(() -> build("Lab", false, "out"))
                .isInstanceOf(LabException.class)
                .hasMessageContaining("RebalanceTest.java\n    The walkthrough fails");
        assertThat(root.resolve("out")).doesNotExist();
    }
}
