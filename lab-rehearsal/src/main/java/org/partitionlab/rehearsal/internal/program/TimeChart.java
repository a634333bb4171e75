package org.partitionlab.rehearsal.internal.program;

import static j2html.TagCreator.tag;
import static java.util.stream.Collectors.joining;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Stages, throughput, lag and bad records on one time axis. Each part has its name beside it, so no colour is needed.
 */
final class TimeChart {

    private static final int WIDTH = 960;
    private static final int LEFT = 120;
    private static final int RIGHT = 940;
    private static final int PLOT = 80;
    private static final int ROW = 22;
    private static final int GAP = 26;
    private static final String INK = "var(--ink)";
    private static final String STRESS = "var(--stress)";
    private static final List<Verdict> BAD = List.of(Verdict.LOST, Verdict.DOUBLED, Verdict.REORDERED);

    private final ProgramReport report;
    private final double end;
    private final List<DomContent> parts = new ArrayList<>();

    TimeChart(ProgramReport report) {
        this.report = report;
        end = report.stages().stream().mapToDouble(StageResult::ended).reduce(1, Math::max);
    }

    DomContent svg() {
        int rates = report.stages().size() * ROW + GAP;
        int lag = rates + PLOT + GAP;
        int bad = lag + PLOT + GAP / 2;
        int axis = bad + BAD.size() * ROW;
        stages(axis);
        int most = most(second -> Math.max(second.given(), second.done()));
        plot(rates, "Records a second", most);
        line(rates, most, ProgramReport.Second::given)
                .attr("stroke", "var(--line)")
                .attr("stroke-dasharray", "3 3");
        line(rates, most, ProgramReport.Second::done).attr("stroke", "var(--link)");
        label(0, rates + 46, "done: solid");
        label(0, rates + 62, "given: dashed");
        plot(lag, "Lag, in records", most(ProgramReport.Second::lag));
        line(lag, most(ProgramReport.Second::lag), ProgramReport.Second::lag).attr("stroke", INK);
        BAD.forEach(what -> marks(bad + BAD.indexOf(what) * ROW, what));
        axis(axis);
        return tag("svg")
                .attr("viewBox", "0 0 " + WIDTH + " " + (axis + GAP))
                .attr("role", "img")
                .attr(
                        "aria-label",
                        "Stages, throughput, lag and bad records over time. The table below has the figures.")
                .with(parts);
    }

    private int x(double second) {
        return LEFT + (int) Math.round(Math.min(second, end) / end * (RIGHT - LEFT));
    }

    private int most(ToIntFunction<ProgramReport.Second> figure) {
        return report.seconds().stream().mapToInt(figure).reduce(1, Math::max);
    }

    private ContainerTag<?> add(String name) {
        ContainerTag<?> part = tag(name);
        parts.add(part);
        return part;
    }

    private ContainerTag<?> label(int x, int y, String words) {
        ContainerTag<?> label = add("text");
        label.attr("x", x).attr("y", y).attr("fill", INK);
        label.withText(words);
        return label;
    }

    private ContainerTag<?> box(int x, int y, int width, int height, String fill) {
        ContainerTag<?> box = add("rect");
        box.attr("x", x)
                .attr("y", y)
                .attr("width", width)
                .attr("height", height)
                .attr("fill", fill);
        return box;
    }

    /** Each has a row of its own, so that no two names can overlap, and a band down through the plots. */
    private void stages(int bottom) {
        List<StageResult> stages = report.stages();
        for (int index = 1; index < stages.size(); index += 2) {
            int from = x(stages.get(index).began());
            box(from, index * ROW + 4, x(stages.get(index).ended()) - from, bottom - index * ROW - 4, "var(--box)");
        }
        for (int index = 0; index < stages.size(); index++) {
            StageResult stage = stages.get(index);
            int from = x(stage.began());
            int to = Math.max(from + 2, x(stage.ended()));
            box(from, index * ROW + 4, to - from, ROW - 8, stage.verdict().isBroken() ? STRESS : "var(--line)");
            String words = (index + 1) + ". " + stage.name()
                    + (stage.verdict() == Verdict.SURVIVED
                            ? ""
                            : ": " + stage.verdict().label());
            boolean after = WIDTH - to > from;
            label(after ? to + 6 : from - 6, index * ROW + 16, words).attr("text-anchor", after ? "start" : "end");
        }
    }

    private void plot(int top, String name, int most) {
        box(LEFT, top + PLOT, RIGHT - LEFT, 1, "var(--line)");
        label(0, top + 28, name);
        label(LEFT - 6, top + 8, Integer.toString(most)).attr("text-anchor", "end");
        label(LEFT - 6, top + PLOT, "0").attr("text-anchor", "end");
    }

    private ContainerTag<?> line(int top, int most, ToIntFunction<ProgramReport.Second> figure) {
        ContainerTag<?> line = add("polyline");
        line.attr("fill", "none")
                .attr("stroke-width", 1.5)
                .attr(
                        "points",
                        report.seconds().stream()
                                .filter(second -> second.at() <= end)
                                .map(second -> x(second.at()) + ","
                                        + (top + PLOT - (long) figure.applyAsInt(second) * PLOT / most))
                                .collect(joining(" ")));
        return line;
    }

    private void marks(int top, Verdict what) {
        List<ProgramReport.Mark> marks =
                report.marks().stream().filter(mark -> mark.what() == what).toList();
        boolean counted =
                report.evidence() != ProgramReport.Evidence.COMMITS && (report.ordered() || what != Verdict.REORDERED);
        label(
                0,
                top + 16,
                what.name().toLowerCase(Locale.ROOT) + ": "
                        + (counted
                                ? ""
                                        + marks.stream()
                                                .mapToInt(ProgramReport.Mark::count)
                                                .sum()
                                : "-"));
        for (ProgramReport.Mark mark : marks) {
            box(x((double) mark.at()), top + 4, Math.max(3, x(1) - LEFT), ROW - 8, STRESS)
                    .with(tag("title").withText(mark.count() + " of those given in second " + mark.at()));
        }
    }

    private void axis(int top) {
        box(LEFT, top, RIGHT - LEFT, 1, INK);
        int step = IntStream.of(5, 10, 30, 60, 120, 300, 600)
                .filter(seconds -> end / seconds <= 12)
                .findFirst()
                .orElse((int) end / 10);
        for (int second = 0; second <= end; second += step) {
            box(x(second), top, 1, 5, INK);
            label(x(second), top + 20, second + " s").attr("text-anchor", "middle");
        }
    }
}
