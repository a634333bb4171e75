package org.partitionlab.matrix.internal;

import static j2html.TagCreator.each;
import static j2html.TagCreator.tag;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import j2html.tags.DomContent;
import java.util.stream.Stream;

/** The report for a CI server: a suite for each release, and a case for each exercise. Drift is a failure. */
record JUnitReport(MatrixReport report) {
    /** XML has no way to write these, not even as an entity. */
    private static final String ILLEGAL = "[\\p{Cntrl}\\p{Cs}\\uFFFE\\uFFFF&&[^\\n\\t]]";

    String xml() {
        String suites =
                tag("testsuites").with(each(report.releases(), this::suite)).render();
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>" + suites.replaceAll(ILLEGAL, "?");
    }

    private DomContent suite(ReleaseRun run) {
        int errors = run.problem() == null ? 0 : 1;
        return tag("testsuite")
                .attr("name", "Kafka " + run.version())
                .attr("tests", run.scenarios().size() + errors)
                .attr(
                        "failures",
                        run.scenarios().stream()
                                .filter(one -> !failure(run, one).isEmpty())
                                .count())
                .attr("errors", errors)
                .with(each(
                        run.scenarios(),
                        one -> testCase(run, one.exercise(), one.seconds(), "failure", failure(run, one))))
                .condWith(errors > 0, testCase(run, "could not run", 0, "error", requireNonNullElse(run.problem(), "")))
                .with(tag("system-out").withText(MatrixReport.LIMITS));
    }

    private String failure(ReleaseRun run, Scenario scenario) {
        return Stream.concat(
                        Stream.ofNullable(scenario.failure()),
                        MatrixReport.at(report.drift(), run, scenario.exercise()).stream()
                                .map(change -> "Drift in " + change.observation() + "\n" + change.diff()))
                .collect(joining("\n"));
    }

    private static DomContent testCase(ReleaseRun run, String name, double seconds, String kind, String problem) {
        return tag("testcase")
                .attr("classname", "Kafka " + run.version())
                .attr("name", name)
                .attr("time", seconds)
                .condWith(
                        !problem.isEmpty(),
                        tag(kind).attr("message", problem.split("\n", 2)[0]).withText(problem));
    }
}
