package org.partitionlab.rehearsal.internal.program;

import static j2html.TagCreator.code;
import static j2html.TagCreator.each;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.table;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.tr;
import static j2html.TagCreator.ul;
import static java.util.stream.Collectors.joining;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.Html;
import org.partitionlab.support.internal.TextTable;

/** The part of a report that is about the user's program: the same as text and as HTML, where it has a chart too. */
public record ProgramPage(ProgramReport report) {

    public static final String STYLE = """
            .stages td:last-child { min-width: 16rem; }
            .wide svg { min-width: 56rem; margin-top: 1rem; font-size: 13px; }
            @media print { .wide svg, .stages td:last-child { min-width: 0; } }
            """;

    private static final List<String> HEADINGS =
            List.of("Stage", "Verdict", "Records", "Lost", "Doubled", "Reordered", "Recovery");

    public String text() {
        List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
        report.stages().forEach(stage -> rows.add(cells(stage)));
        return "The " + report.role() + ": " + report.command() + "\n" + ConsoleText.wrap(overview(), 0) + "\n"
                + ConsoleText.indent(TextTable.of(rows), 2)
                + notes().stream()
                        .map(note -> ConsoleText.wrap("- " + note, 2))
                        .collect(joining("", notes().isEmpty() ? "" : "\n", ""));
    }

    public DomContent html() {
        List<StageResult> stages = report.stages();
        return each(
                p("The " + report.role() + ": ").with(code(report.command())),
                p(overview()),
                Html.wide("The run on a time axis", new TimeChart(report).svg()),
                Html.wide(
                        "The stages",
                        table(
                                        tr(
                                                th("No."),
                                                each(HEADINGS, heading -> th(heading)),
                                                th("What shows that it hit")),
                                        each(IntStream.range(0, stages.size())
                                                .mapToObj(index -> row(index + 1, stages.get(index)))))
                                .withClass("stages")),
                ul(each(notes(), note -> li(note))));
    }

    private DomContent row(int number, StageResult stage) {
        List<String> cells = cells(stage);
        String look = stage.verdict().isBroken() ? "bad" : stage.verdict() == Verdict.SURVIVED ? "good" : "changed";
        return tr(
                td(Integer.toString(number)),
                td(cells.get(0)),
                td(cells.get(1)).withClass(look),
                each(cells.subList(2, cells.size()), cell -> td(cell)),
                td(stage.proof()));
    }

    private List<String> cells(StageResult stage) {
        boolean counted = report.evidence() != ProgramReport.Evidence.COMMITS
                && stage.verdict() != Verdict.STUCK
                && stage.records() > 0;
        return List.of(
                stage.name(),
                stage.verdict().label(),
                Integer.toString(stage.records()),
                counted ? Integer.toString(stage.lost().count()) : "-",
                counted ? Integer.toString(stage.doubled().count()) : "-",
                counted && report.ordered() ? Integer.toString(stage.reordered().count()) : "-",
                stage.recoverySeconds() == null ? "-" : stage.recoverySeconds() + " s");
    }

    private String overview() {
        String evidence =
                switch (report.evidence()) {
                    case PRINTED ->
                        report.role().equals("consumer")
                                ? "It is judged by what it prints."
                                : "What it prints is compared with what its topic holds.";
                    case OUTPUT_TOPIC -> "It is judged by the committed records of its output topic.";
                    case COMMITS ->
                        "It shows no record, so it is judged by its commits alone. They prove that it goes on"
                                + " reading every partition. They cannot prove that no record was lost,"
                                + " doubled or put out of order:"
                                + " for that, make it print each value.";
                };
        return "It promises " + report.promised() + ". "
                + (report.group() == null ? "" : "Its group is " + report.group() + ". ") + evidence;
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        Map<String, List<String>> stagesByNote = new LinkedHashMap<>();
        for (StageResult stage : report.stages()) {
            boolean untold = stage.verdict() == Verdict.UNKNOWN || stage.verdict() == Verdict.SKIPPED;
            Stream.of(
                            untold ? stage.proof() : "",
                            stage.whySlow().isEmpty() ? "" : "The lab had to wait. " + stage.whySlow())
                    .filter(note -> !note.isEmpty())
                    .forEach(note -> stagesByNote
                            .computeIfAbsent(note, unused -> new ArrayList<>())
                            .add(stage.name()));
        }
        stagesByNote.forEach((note, stages) -> notes.add(String.join(", ", stages) + ": " + note));
        if (report.stages().stream()
                .anyMatch(stage -> stage.verdict() == Verdict.SURVIVED
                        && stage.lost().count() + stage.doubled().count() > 0)) {
            notes.add(report.promise() + " allows " + (report.promise().forbidsLoss() ? "doubles." : "losses."));
        }
        notes.addAll(report.remarks());
        return notes;
    }
}
