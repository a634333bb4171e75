package org.partitionlab.matrix.internal;

import static org.partitionlab.support.internal.Html.escape;

import com.github.difflib.DiffUtils;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.partitionlab.support.internal.Html;

/** The report as one page: exercise by release, and then each change as a diff of words. */
final class HtmlReport {

    private final MatrixReport report;
    private final StringBuilder html = new StringBuilder(Html.head("Kafka version matrix"));

    private HtmlReport(MatrixReport report) {
        this.report = report;
    }

    static String of(MatrixReport report) {
        return new HtmlReport(report).page();
    }

    private String page() {
        html.append("<p>" + MatrixReport.LIMITS + "</p>\n");
        if (!report.settings().isEmpty()) {
            html.append("<p>With your settings for " + escape(String.join(", ", report.settings())) + ".</p>\n");
        }
        html.append("<table>\n<tr><th>Exercise</th>");
        report.releases().forEach(run -> html.append("<th>" + escape(run.version()) + "</th>"));
        for (String exercise : report.exercises()) {
            html.append("</tr>\n<tr><th>" + escape(exercise) + "</th>");
            report.releases().forEach(run -> html.append(cell(run, exercise)));
        }
        html.append("</tr>\n</table>\n");
        if (report.observed().size() > 1) {
            changes("Differences between releases", "changed", report.differences(), change -> "from " + change.to());
        }
        if (!report.isOfScript() && !report.observed().isEmpty()) {
            changes(
                    "Drift from the baseline",
                    "drift",
                    report.drift(),
                    change -> "on " + change.to() + ", against " + change.from());
        }
        failures();
        return html + "</html>\n";
    }

    private String cell(ReleaseRun run, String exercise) {
        Optional<Scenario> scenario = run.scenario(exercise);
        int drift = MatrixReport.at(report.drift(), run, exercise).size();
        int changed = MatrixReport.at(report.differences(), run, exercise).size();
        String id = escape(run.version() + "-" + exercise);
        if (scenario.isEmpty()) {
            return "<td class=\"bad\">not run</td>";
        } else if (scenario.get().failure() != null) {
            return "<td class=\"bad\"><a href=\"#failed-" + id + "\">failed</a></td>";
        } else if (drift > 0) {
            return "<td class=\"bad\"><a href=\"#drift-" + id + "\">" + drift + " drifted</a></td>";
        }
        return changed > 0
                ? "<td class=\"changed\"><a href=\"#changed-" + id + "\">" + changed + " changed</a></td>"
                : "<td>passed</td>";
    }

    private void changes(
            String title, String kind, List<ObservationChange> changes, Function<ObservationChange, String> where) {
        html.append("<h2>" + title + "</h2>\n" + (changes.isEmpty() ? "<p>None.</p>\n" : ""));
        Set<String> ids = new HashSet<>();
        for (ObservationChange change : changes) {
            String id = escape(kind + "-" + change.to() + "-" + change.exercise());
            html.append((ids.add(id) ? "<h3 id=\"" + id + "\">" : "<h3>")
                    + escape(change.name() + " (" + where.apply(change) + ")") + "</h3>\n");
            html.append(
                    "<pre>" + diff(ObservationChange.shown(change.before()), ObservationChange.shown(change.after()))
                            + "</pre>\n");
        }
    }

    private void failures() {
        for (ReleaseRun run : report.releases()) {
            if (run.note() != null) {
                html.append(Html.element("p", "Kafka " + run.version() + ": " + run.note()));
            }
            if (run.problem() != null) {
                html.append("<h2>Kafka " + escape(run.version()) + " could not run</h2>\n<pre>" + escape(run.problem())
                        + "</pre>\n");
            }
            for (Scenario scenario : run.scenarios()) {
                if (scenario.failure() != null) {
                    html.append("<h2 id=\"failed-" + escape(run.version() + "-" + scenario.exercise()) + "\">"
                            + escape(scenario.exercise() + " failed on " + run.version()) + "</h2>\n<pre>"
                            + escape(scenario.failure()) + "</pre>\n");
                }
            }
        }
    }

    private static String diff(String before, String after) {
        StringBuilder diff = new StringBuilder();
        for (var delta : DiffUtils.diff(words(before), words(after), true).getDeltas()) {
            String was = escape(String.join("", delta.getSource().getLines()));
            String now = escape(String.join("", delta.getTarget().getLines()));
            diff.append(
                    was.equals(now)
                            ? now
                            : (was.isEmpty() ? "" : "<del>" + was + "</del>")
                                    + (now.isEmpty() ? "" : "<ins>" + now + "</ins>"));
        }
        return diff.toString();
    }

    private static List<String> words(String text) {
        return Pattern.compile("\\w+ ?|\\W")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
