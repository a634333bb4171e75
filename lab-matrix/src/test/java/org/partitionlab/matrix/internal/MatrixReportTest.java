package org.partitionlab.matrix.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.cluster.internal.release.KafkaRelease;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.rehearsal.internal.diff.DiffSummaries;
import org.w3c.dom.Element;

class MatrixReportTest {
    private static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    @TempDir
    Path folder;

    private static ReleaseRun column(String version, String value) {
        return new ReleaseRun(version, null, List.of(new Scenario("03-alter", null, Map.of("message", value), 1)));
    }

    private static MatrixReport report(ReleaseRun... columns) {
        Baseline baseline = new Baseline();
        baseline.accept(List.of(column("3.9.2", "old"), column("4.2.2", "new")));
        return MatrixReport.of(List.of(columns), baseline, List.of());
    }

    @Test
    void aKnownDifferenceIsShownWithItsReleaseAndIsNoDrift() {
        MatrixReport report = report(column("3.9.2", "old"), column("4.1.0", "old"), column("4.10.0", "new"));

        assertThat(report.differences())
                .containsExactly(new ObservationChange("03-alter", "message", "4.1.0", "4.10.0", "old", "new"));
        assertThat(report.exitStatus(false)).isZero();
        assertThat(report.exitStatus(true)).isOne();
        assertThat(report.text()).startsWith("Differences between releases: 1").contains("rolling upgrades");
    }

    @Test
    void aReleaseThatTheBaselineLacksIsComparedWithItsLineOrElseTheNearestEarlierOne() {
        MatrixReport report = report(column("3.9.0", "old"), column("4.1.1", "new"), column("4.2.1", "new"));

        assertThat(report.drift())
                .containsExactly(new ObservationChange("03-alter", "message", "3.9.2", "4.1.1", "old", "new"));
        assertThat(report.exitStatus(false)).isOne();
    }

    @Test
    void whatAFailedScenarioNeverReachedIsNoDrift() {
        MatrixReport report =
                report(new ReleaseRun("3.9.2", null, List.of(new Scenario("03-alter", "broke", Map.of(), 1))));

        assertThat(report.drift()).isEmpty();
        assertThat(report.exitStatus(false)).isOne();
    }

    @Test
    void aReleaseThatCannotRunLosesNoOthersResults() throws Exception {
        MatrixReport report = report(
                column("3.9.2", "old"), new ReleaseRun("4.0.2", "<no> jars", List.of()), column("4.2.2", "<b>&\u0001"));

        report.write(folder);

        assertThat(report.exitStatus(false)).isEqualTo(2);
        assertThat(folder.resolve("report.html"))
                .content()
                .contains("&lt;no&gt; jars", "<del>old</del>", "older clients")
                .doesNotContain("<b>");
        assertThat(folder.resolve("report.json")).content().contains("\"format\" : 1", "existing data");
        var xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("TEST-matrix.xml").toFile());
        assertThat(Stream.of("testcase", "failure", "error")
                        .map(tag -> xml.getElementsByTagName(tag).getLength()))
                .containsExactly(3, 1, 1);
    }

    @Test
    void aHostileNameValueOrMessageStaysTextInThePageAndInTheXml() throws Exception {
        String hostile = "\"]]></pre><script>&\u0001\uFFFE";
        List<ReleaseRun> runs = List.of(
                new ReleaseRun("3.9.2", null, List.of(new Scenario(hostile, null, Map.of(hostile, "old"), 1))),
                new ReleaseRun(
                        "4.4.0",
                        hostile,
                        List.of(new Scenario(hostile, hostile, Map.of(hostile, hostile), 1)),
                        hostile));

        MatrixReport.of(runs, new Baseline(), List.of(hostile)).write(folder);

        assertThat(folder.resolve("report.html"))
                .content(UTF_8)
                .contains("href=\"#failed-4.4.0-&quot;]]&gt;", "id=\"failed-4.4.0-&quot;]]&gt;", "<ins>&quot;]]&gt;")
                .doesNotContain("<script", "]]>");
        var xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("TEST-matrix.xml").toFile());
        String legal = "\"]]></pre><script>&??";
        assertThat(xml.getElementsByTagName("error").item(0).getTextContent()).isEqualTo(legal);
        assertThat(((Element) xml.getElementsByTagName("testcase").item(0)).getAttribute("name"))
                .isEqualTo(legal);
    }

    @Test
    void theCommittedBaselineAndItsPageAgree() throws IOException {
        Path file = ROOT.resolve("config/kafka-baseline.json");
        Baseline baseline = Baseline.read(file);
        baseline.write(folder.resolve("again.json"));

        assertThat(folder.resolve("again.json")).hasSameTextualContentAs(file);
        assertThat(ROOT.resolve("docs/kafka-versions.adoc"))
                .content(UTF_8)
                .isEqualTo(VersionsPage.of(baseline, DiffSummaries.read(ROOT.resolve("config/kafka-diffs.json"))));
        assertThat(baseline.runs()).extracting(ReleaseRun::version).containsAll(KafkaRelease.SUPPORTED);
        assertThat(KafkaRelease.SUPPORTED).contains(KafkaRelease.own().version());
        assertThat(baseline.runs()).hasSizeGreaterThanOrEqualTo(6).allSatisfy(column -> {
            assertThat(column.scenarios())
                    .extracting(Scenario::exercise)
                    .isSubsetOf(ExerciseFolder.all(ROOT).stream()
                            .map(ExerciseFolder::name)
                            .toList());
            assertThat(column.scenarios().stream()
                            .mapToInt(scenario -> scenario.observations().size())
                            .sum())
                    .isGreaterThanOrEqualTo(60);
        });
    }

    @Test
    void anExerciseThatObservesNothingLeavesTheBaselineAsItIs() throws IOException {
        Path file = ROOT.resolve("config/kafka-baseline.json");
        Baseline baseline = Baseline.read(file);

        baseline.accept(List.of(new ReleaseRun("4.4.0", null, List.of(new Scenario("99-silent", null, Map.of(), 1)))));
        baseline.write(folder.resolve("again.json"));

        assertThat(Files.mismatch(folder.resolve("again.json"), file)).isEqualTo(-1);
    }

    @Test
    void versionsThatCannotWorkAreRefusedAtOnce() {
        assertThatThrownBy(() -> new KafkaRelease("3.8.1"))
                .hasMessage("Kafka 3.8.1 is too old: the lab runs on 3.9 and later.");
        assertThatThrownBy(() -> new KafkaRelease("4.1")).hasMessageContaining("Give all three numbers");
    }
}
