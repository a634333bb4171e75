package org.partitionlab.rehearsal.internal.survive;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.rehearsal.internal.program.Cause;
import org.partitionlab.rehearsal.internal.program.ProgramReport;
import org.partitionlab.rehearsal.internal.program.Promise;
import org.partitionlab.rehearsal.internal.program.StageResult;
import org.partitionlab.rehearsal.internal.program.Verdict;

class SurviveReportTest {

    private static final String TEXT = "<script>alert(\"&\")</script>]]>";

    private static StageResult stage(Verdict verdict) {
        var count = new StageResult.Count(1, List.of(TEXT));
        var breaches = verdict.isBroken()
                ? List.of(new StageResult.Breach(verdict, TEXT, Cause.EXITS))
                : List.<StageResult.Breach>of();
        return new StageResult(TEXT, verdict, TEXT, 3, count, count, count, 1.5, TEXT, 0, 2, breaches, TEXT);
    }

    @Test
    void aProgramsTextStaysTextInEveryFileAndWhatIsUnknownIsNoPass(@TempDir Path folder) throws Exception {
        ProgramReport program = new ProgramReport(
                TEXT,
                "consumer",
                Promise.EXACTLY_ONCE,
                true,
                ProgramReport.Evidence.PRINTED,
                TEXT,
                Stream.of(Verdict.values()).map(SurviveReportTest::stage).toList(),
                List.of(new ProgramReport.Second(1, 5, 4, 1)),
                List.of(new ProgramReport.Mark(1, Verdict.LOST, 1)),
                List.of(TEXT));
        SurviveReport report =
                new SurviveReport(1, "4.4.0", 7, 1, program, program.findings(cause -> "page.adoc"), List.of(TEXT));

        report.write(folder);

        assertThat(folder.resolve("survive.html"))
                .content()
                .contains("&lt;script&gt;", "<polyline")
                .doesNotContain("<script");
        assertThat(SurviveReport.JSON.read(folder.resolve("survive.json"))).isEqualTo(report);
        var suite = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("survive.xml").toFile())
                .getDocumentElement();
        assertThat(Stream.of("tests", "failures", "errors", "skipped").map(suite::getAttribute))
                .containsExactly("7", "4", "1", "1");
        assertThat(suite.getElementsByTagName("failure").item(0).getTextContent())
                .contains(TEXT);
    }
}
