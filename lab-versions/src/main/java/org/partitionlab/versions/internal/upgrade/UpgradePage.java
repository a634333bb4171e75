package org.partitionlab.versions.internal.upgrade;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.Html;
import org.partitionlab.support.internal.Phrases;
import org.partitionlab.support.internal.TextTable;
import org.partitionlab.versions.internal.diff.SettingChanges;

/** A report for people: the same parts as text and as HTML. */
record UpgradePage(UpgradeReport report) {
    private static final int LABEL_WIDTH = 16;
    private static final String LIMITS =
            "Not tested: load, security set-ups, plug-ins, clients in other languages, ZooKeeper.";

    String text() {
        StringBuilder text = new StringBuilder(title() + "\n\n" + ConsoleText.wrap(overview(), 0));
        for (Finding finding : report.findings()) {
            text.append("\n" + hanging(finding.severity().name(), finding.what(), 8));
            details(finding, Phrases::some)
                    .forEach((label, value) -> text.append(hanging("  " + label, value, LABEL_WIDTH)));
        }
        tables().forEach((heading, rows) -> text.append("\n" + heading + "\n"
                + (rows.get(0).size() > 1
                        ? ConsoleText.indent(TextTable.of(rows), 2)
                        : ConsoleText.wrap(rows.stream().map(row -> row.get(0)).collect(joining("\n")), 2))));
        return text + "\n" + LIMITS + "\n" + verdict() + "\n";
    }

    String html() {
        StringBuilder html = new StringBuilder(Html.head(title()));
        html.append("<p class=\"" + (report.exitStatus() == 0 ? "good" : "bad") + "\">" + verdict() + "</p>\n");
        html.append(Html.element("p", overview()));
        for (Finding finding : report.findings()) {
            html.append(Html.element("h3", finding.severity() + ": " + finding.what()))
                    .append("<table>\n");
            details(finding, all -> String.join(", ", all))
                    .forEach((label, value) -> html.append("<tr>" + Html.element("th", label)
                            + Html.element("td", value).strip().replace("\n", "<br>") + "</tr>\n"));
            html.append("</table>\n");
        }
        Map<String, List<List<String>>> tables = tables();
        tables.put("Stages", report.stages().stream().map(List::of).toList());
        tables.forEach((heading, rows) -> {
            html.append(Html.element("h2", heading)).append("<table>\n");
            rows.forEach(row -> html.append(
                    row.stream().map(cell -> Html.element("td", cell)).collect(joining("", "<tr>", "</tr>\n"))));
            html.append("</table>\n");
        });
        return html + Html.element("p", LIMITS) + "</html>\n";
    }

    private static String hanging(String label, String value, int indent) {
        return label + ConsoleText.wrap(value, indent).substring(label.length());
    }

    private String title() {
        return "Upgrade from Kafka " + report.from() + " to " + report.to();
    }

    private String overview() {
        UpgradeReport.Records records = report.records();
        return report.controller() + "\n"
                + (report.topics() == 0
                        ? "None of your topics was rehearsed. --from or --bootstrap-server gives them."
                        : "Your topics: " + report.topics() + ", rehearsed as "
                                + Phrases.count(report.topicKinds(), "kind.", "kinds."))
                + "\nRecords: " + records.acknowledged() + " acknowledged, " + records.lost() + " lost, "
                + records.doubled() + " doubled."
                + "\nPoint of no return: " + report.pointOfNoReturn();
    }

    private String verdict() {
        long problems = report.findings().stream()
                .filter(finding -> finding.severity() != Finding.Severity.NOTE)
                .count();
        return problems == 0
                ? "Nothing broke in " + report.stages().size() + " stages."
                : Phrases.count(problems, "problem", "problems") + " to mend before you upgrade.";
    }

    private static Map<String, String> details(Finding finding, Function<List<String>, String> list) {
        Map<String, String> details = new LinkedHashMap<>();
        details.put("Stage", finding.stage());
        details.put("Kafka said", finding.kafkaSaid());
        details.put("Topics", list.apply(finding.topics()));
        details.put("Keys", list.apply(finding.keys()));
        details.put("Beforehand", finding.advice());
        details.values().removeIf(String::isBlank);
        return details;
    }

    private Map<String, List<List<String>>> tables() {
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
                                SettingChanges.shown(one.was()) + " -> " + SettingChanges.shown(one.now())))
                        .toList());
        tables.put("Left out", report.leftOut().stream().map(List::of).toList());
        tables.values().removeIf(List::isEmpty);
        return tables;
    }
}
