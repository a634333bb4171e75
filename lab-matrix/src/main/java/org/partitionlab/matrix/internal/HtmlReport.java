package org.partitionlab.matrix.internal;

import static j2html.TagCreator.a;
import static j2html.TagCreator.del;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.ins;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.table;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.tr;

import com.github.difflib.DiffUtils;
import j2html.tags.DomContent;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.Html;

/** The report as one page: exercise by release, and then each change as a diff of words. */
record HtmlReport(MatrixReport report) {
    String page() {
        List<ReleaseRun> runs = report.releases();
        return Html.page(
                "Kafka version matrix",
                p(MatrixReport.LIMITS),
                iff(
                        !report.settings().isEmpty(),
                        p("With your settings for " + String.join(", ", report.settings()) + ".")),
                Html.wide(
                        "The results",
                        table(
                                tr(th("Exercise"), each(runs, run -> th(run.version()))),
                                each(report.exercises(), name -> tr(th(name), each(runs, run -> cell(run, name)))))),
                iff(
                        report.observed().size() > 1,
                        changes(
                                "Differences between releases",
                                "changed",
                                report.differences(),
                                one -> "from " + one.to())),
                iff(
                        !report.isOfScript() && !report.observed().isEmpty(),
                        changes(
                                "Drift from the baseline",
                                "drift",
                                report.drift(),
                                one -> "on " + one.to() + ", against " + one.from())),
                each(runs, HtmlReport::failures));
    }

    private DomContent cell(ReleaseRun run, String exercise) {
        Optional<Scenario> scenario = run.scenario(exercise);
        int drift = MatrixReport.at(report.drift(), run, exercise).size();
        int changed = MatrixReport.at(report.differences(), run, exercise).size();
        String id = run.version() + "-" + exercise;
        if (scenario.isEmpty()) {
            return td("not run").withClass("bad");
        } else if (scenario.get().failure() != null) {
            return td(a("failed").withHref("#failed-" + id)).withClass("bad");
        } else if (drift > 0) {
            return td(a(drift + " drifted").withHref("#drift-" + id)).withClass("bad");
        }
        return changed > 0
                ? td(a(changed + " changed").withHref("#changed-" + id)).withClass("changed")
                : td("passed");
    }

    private static DomContent changes(
            String title, String kind, List<ObservationChange> changes, Function<ObservationChange, String> where) {
        Set<String> ids = new HashSet<>();
        return each(h2(title), iff(changes.isEmpty(), p("None.")), each(changes, change -> {
            String id = kind + "-" + change.to() + "-" + change.exercise();
            return each(h3(change.name() + " (" + where.apply(change) + ")").withCondId(ids.add(id), id), diff(change));
        }));
    }

    private static DomContent failures(ReleaseRun run) {
        String kafka = "Kafka " + run.version();
        return each(
                iff(run.note() != null, p(kafka + ": " + run.note())),
                iff(Optional.ofNullable(run.problem()), problem -> each(h2(kafka + " could not run"), pre(problem))),
                each(
                        run.scenarios(),
                        scenario -> iff(
                                Optional.ofNullable(scenario.failure()),
                                failure -> each(
                                        h2(scenario.exercise() + " failed on " + run.version())
                                                .withId("failed-" + run.version() + "-" + scenario.exercise()),
                                        pre(failure)))));
    }

    private static DomContent diff(ObservationChange change) {
        return pre(each(
                DiffUtils.diff(words(change.before()), words(change.after()), true)
                        .getDeltas(),
                delta -> {
                    String was = String.join("", delta.getSource().getLines());
                    String now = String.join("", delta.getTarget().getLines());
                    return was.equals(now)
                            ? text(now)
                            : each(iff(!was.isEmpty(), del(was)), iff(!now.isEmpty(), ins(now)));
                }));
    }

    private static List<String> words(@Nullable String value) {
        return Pattern.compile("\\w+ ?|\\W")
                .matcher(ObservationChange.shown(value))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
