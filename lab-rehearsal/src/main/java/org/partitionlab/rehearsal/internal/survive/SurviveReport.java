package org.partitionlab.rehearsal.internal.survive;

import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.p;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.partitionlab.rehearsal.internal.program.ProgramPage;
import org.partitionlab.rehearsal.internal.program.ProgramReport;
import org.partitionlab.rehearsal.internal.run.Finding;
import org.partitionlab.rehearsal.internal.run.FindingView;
import org.partitionlab.support.internal.AtomicFile;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.Html;
import org.partitionlab.support.internal.JsonFormat;

/**
 * What {@code ./lab survive} found: the contents of {@code survive.json}.
 *
 * @param format the version of this file format
 * @param kafka the release
 * @param seed the one that repeats the schedule
 * @param exitStatus the command's
 * @param findings one for each cause
 * @param remarks which of the user's settings were left out, in sentences
 */
public record SurviveReport(
        int format,
        String kafka,
        long seed,
        int exitStatus,
        ProgramReport program,
        List<Finding> findings,
        List<String> remarks) {

    public static final JsonFormat<SurviveReport> JSON =
            new JsonFormat<>("a report of ./lab survive", 1, SurviveReport.class);
    private static final String TITLE = "Does your program survive Kafka's bad day?";

    public String text() {
        return new ProgramPage(program).text()
                + remarks.stream()
                        .map(remark -> ConsoleText.wrap("- " + remark, 2))
                        .collect(joining())
                + findings.stream()
                        .map(finding -> new FindingView(finding, "").text())
                        .collect(joining())
                + "\n" + ConsoleText.wrap(program.verdict() + "\n" + setting(), 0);
    }

    private String setting() {
        return "Kafka " + kafka + ". To repeat this schedule, add --seed " + seed + ".";
    }

    String html() {
        return Html.page(
                TITLE,
                ProgramPage.STYLE,
                p(program.verdict()).withClass(exitStatus == 0 ? "good" : exitStatus == 1 ? "bad" : "changed"),
                p(setting()),
                findings.isEmpty()
                        ? each()
                        : each(h2("What broke"), each(findings, finding -> new FindingView(finding, "").html())),
                h2("The run"),
                new ProgramPage(program).html(),
                each(remarks, remark -> p(remark)));
    }

    static void removeFrom(Path folder) throws IOException {
        for (String name : List.of("survive.json", "survive.html", "survive.xml", "program.log")) {
            Files.deleteIfExists(folder.resolve(name));
        }
    }

    void write(Path folder) throws IOException {
        JSON.write(folder.resolve("survive.json"), this);
        AtomicFile.write(folder.resolve("survive.html"), html());
        AtomicFile.write(folder.resolve("survive.xml"), JUnitXml.of(program));
    }
}
