package org.partitionlab.rehearsal.internal.upgrade;

import static j2html.TagCreator.br;
import static j2html.TagCreator.code;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.ul;
import static java.util.stream.Collectors.joining;

import j2html.TagCreator;
import j2html.tags.DomContent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.partitionlab.rehearsal.internal.diff.SettingChanges;
import org.partitionlab.rehearsal.internal.program.ProgramPage;
import org.partitionlab.rehearsal.internal.program.ProgramReport;
import org.partitionlab.rehearsal.internal.run.Finding;
import org.partitionlab.rehearsal.internal.run.FindingView;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.Html;
import org.partitionlab.support.internal.Phrases;
import org.partitionlab.support.internal.TextTable;

/** A report for people: the same parts as text and as HTML. Only a {@code whole} one lists every topic. */
record UpgradePage(UpgradeReport report, boolean whole) {

    private static final int MOST_TOPICS_PRINTED = 100;

    String text() {
        StringBuilder text = new StringBuilder(title() + "\n\n" + ConsoleText.wrap(overview(), 0));
        ProgramReport program = report.program();
        text.append(program == null ? "" : "\n" + new ProgramPage(program).text());
        report.findings().forEach(finding -> text.append(viewOf(finding).text()));
        tables(" -> ").forEach((heading, rows) -> text.append("\n" + heading + "\n" + text(rows)));
        return text + "\n" + limits() + "\n" + ConsoleText.wrap(verdict(), 0);
    }

    private static String text(List<List<String>> rows) {
        return rows.get(0).size() > 1
                ? ConsoleText.indent(TextTable.of(rows), 2)
                : rows.stream()
                        .map(row -> ConsoleText.wrap("- " + row.get(0), 2))
                        .collect(joining());
    }

    String html() {
        ProgramReport program = report.program();
        return Html.page(
                title(),
                ProgramPage.STYLE,
                p(verdict()).withClass(report.exitStatus() == 0 ? "good" : "bad"),
                each(overview().lines().map(line -> p(line))),
                each(report.findings(), finding -> viewOf(finding).html()),
                program == null ? each() : each(h2("Your program"), new ProgramPage(program).html()),
                each(tables(" → "), (heading, rows) -> each(h2(heading), html(rows))),
                p(limits()));
    }

    private String limits() {
        return "Not tested: load, your own credentials, plug-ins"
                + (report.program() == null ? ", clients in other languages." : ".");
    }

    private FindingView viewOf(Finding finding) {
        return new FindingView(finding, listed(finding.topics()));
    }

    /** A long row has an owner, a key, and what is said of that. Columns for those would not fit a phone. */
    private static DomContent html(List<List<String>> rows) {
        return ul(each(
                rows,
                row -> row.size() == 1
                        ? li(row.get(0))
                        : li(p(
                                strong(code(row.get(1))),
                                TagCreator.text(" (" + row.get(0) + ")"),
                                br(),
                                TagCreator.text(row.get(2))))));
    }

    private String title() {
        return "Upgrade from Kafka " + report.from() + " to " + report.to();
    }

    /** Thousands of topics would push the findings off the screen. */
    private String listed(List<String> topics) {
        return whole || topics.size() <= MOST_TOPICS_PRINTED
                ? String.join(", ", topics)
                : listed(topics.subList(0, MOST_TOPICS_PRINTED)) + ", ... (upgrade.html and upgrade.json list all "
                        + topics.size() + ")";
    }

    private String overview() {
        long given = count(use -> use.part() == Part.TOPICS);
        return report.controller() + "\n"
                + (given == 0
                        ? "None of your topics was rehearsed. --from or --bootstrap-server gives them."
                        : "Your topics: " + given + ", "
                                + (report.topics() == given ? "" : report.topics() + " of them ") + "rehearsed as "
                                + Phrases.count(report.topicKinds(), "kind.", "kinds."))
                + "\nRecords: " + records()
                + "\nPoint of no return: " + report.pointOfNoReturn();
    }

    private String records() {
        UpgradeReport.Records records = report.records();
        if (records == null) {
            return "none were written.";
        }
        return records.acknowledged() + " acknowledged"
                + (records.lost() == null
                        ? ". It is not known whether any were lost or doubled: the topics could not be read"
                        : ", " + records.lost() + " lost, " + records.doubled() + " doubled, as read back")
                + " after \"" + records.stage() + "\".";
    }

    private long count(Predicate<UpgradeReport.Use> which) {
        return report.input().stream()
                .filter(which)
                .flatMap(use -> use.names().stream())
                .distinct()
                .count();
    }

    private String verdict() {
        long problems = report.findings().stream()
                .filter(finding -> finding.severity() != Finding.Severity.NOTE)
                .count();
        if (problems > 0) {
            return Phrases.count(problems, "problem", "problems") + " to fix before you upgrade.";
        }
        if (report.exitStatus() != 0) {
            return "Nothing broke in Kafka, but it could not be told whether your program kept its promise.";
        }
        long topics = count(use -> !use.rehearsed() && use.part() == Part.TOPICS);
        long keys = count(use -> !use.rehearsed() && use.part() != Part.TOPICS && use.part() != Part.TEXT);
        String without = Stream.of(
                        topics == 0 ? "" : topics + " of your topics", keys == 0 ? "" : keys + " of your keys")
                .filter(part -> !part.isEmpty())
                .collect(joining(" and "));
        return "Nothing broke in " + report.stages().size() + " stages"
                + (without.isEmpty() ? "" : ", which ran without " + without + " (see \"Left out\")")
                + (report.remarks().isEmpty() ? "." : ". Read \"Limits of this run\" too.");
    }

    private List<List<String>> uses(Predicate<UpgradeReport.Use> which) {
        return report.input().stream()
                .filter(which)
                .map(use -> List.of(use.part().label() + (use.why().isEmpty() ? "" : ". " + use.why()) + ": "
                        + (use.part() == Part.TOPICS ? listed(use.names()) : String.join(", ", use.names())) + "."))
                .toList();
    }

    private Map<String, List<List<String>>> tables(String arrow) {
        Map<String, List<List<String>>> tables = new LinkedHashMap<>();
        tables.put(
                "Your keys that " + report.to() + " ignores, unless a plug-in reads them",
                report.ignoredKeys().stream()
                        .map(key -> List.of(key.owner(), key.key(), key.why()))
                        .toList());
        tables.put(
                "Defaults that you rely on, and that change",
                report.changedDefaults().stream()
                        .map(one -> List.of(
                                one.owner(),
                                one.key(),
                                SettingChanges.shown(one.was()) + arrow + SettingChanges.shown(one.now())))
                        .toList());
        tables.put("Left out", uses(use -> !use.rehearsed()));
        tables.put(
                "Rehearsed with a difference",
                uses(use -> use.rehearsed() && !use.why().isEmpty()));
        tables.put("Limits of this run", report.remarks().stream().map(List::of).toList());
        if (whole) {
            tables.put(
                    "Rehearsed as given",
                    uses(use -> use.rehearsed() && use.why().isEmpty()));
            tables.put("Stages", report.stages().stream().map(List::of).toList());
        }
        tables.values().removeIf(List::isEmpty);
        return tables;
    }
}
