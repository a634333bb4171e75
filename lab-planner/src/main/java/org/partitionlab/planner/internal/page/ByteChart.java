package org.partitionlab.planner.internal.page;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.partitionlab.support.internal.Phrases;

/** Bars of bytes before and after, all to one scale, each against its band and its capacity. */
final class ByteChart {
    static final String STYLE = """
            .chart { display: grid; grid-template-columns: minmax(5rem, 1fr) minmax(7rem, 4fr) minmax(6rem, auto);
              gap: .45rem .7rem; align-items: center; font-size: .875rem; }
            .chart, .key { print-color-adjust: exact; -webkit-print-color-adjust: exact; }
            .chart .name { overflow-wrap: anywhere; font-weight: 600; } .chart .disk { font-weight: 400; }
            .chart .figures { font-variant-numeric: tabular-nums; line-height: 1.25; }
            .track { position: relative; height: 2.3rem; border-left: 1px solid var(--line); }
            .track > span { position: absolute; box-sizing: border-box; }
            .track .before { top: .3rem; height: .75rem; } .track .after { top: 1.25rem; height: .75rem; }
            .track .band, .track .limit, .track .capacity { top: 0; bottom: 0; }
            .before { border: 1px solid var(--faded); background: var(--paper); } .after { background: var(--link); }
            .band { background: var(--good); border: solid var(--line); border-width: 0 1px; min-width: 2px; }
            .limit { border-left: 2px dashed var(--stress); } .capacity { border-left: 3px solid var(--ink); }
            .key > span { margin-right: 1rem; white-space: nowrap; }
            .key span span { display: inline-block; width: 1rem; height: .75rem; margin-right: .3rem; }
            .key .limit, .key .capacity { width: 0; }
            """;

    /** Next to a larger capacity, the bars would be too short to compare. */
    private static final double MOST_EMPTY = 4;

    /**
     * A broker or one of its disks.
     *
     * @param band its least and most bytes; none for one that is drained
     * @param limit where Kafka's bytes reach {@code --max-fill}
     * @param capacity where they fill it
     * @param remarks what is said beside the bytes before, and beside those after
     */
    record Row(
            String name,
            boolean isDisk,
            long before,
            long after,
            List<Long> band,
            OptionalLong limit,
            OptionalLong capacity,
            List<String> remarks) {}

    private final List<Row> rows;
    private final double scale;

    ByteChart(List<Row> rows) {
        this.rows = rows;
        double longest = rows.stream()
                .flatMap(row -> Stream.concat(Stream.of(row.before, row.after), row.band.stream()))
                .mapToLong(bytes -> bytes)
                .max()
                .orElse(0);
        double capacity = rows.stream()
                .flatMapToLong(row -> row.capacity.stream())
                .filter(bytes -> bytes <= MOST_EMPTY * longest)
                .max()
                .orElse(0);
        scale = Math.max(1, 1.02 * Math.max(longest, capacity));
    }

    /** {@code limit} names the dashed line. */
    DomContent html(String band, String limit) {
        boolean limits = rows.stream().anyMatch(row -> row.capacity.stream().anyMatch(bytes -> bytes <= scale));
        boolean beyond = rows.stream().anyMatch(row -> row.capacity.stream().anyMatch(bytes -> bytes > scale));
        return each(
                p(key("before", "before"), key("after", "after"), key("band", band))
                        .condWith(limits, key("limit", limit), key("capacity", "capacity"))
                        .withClass("key"),
                div(each(rows, this::row)).withClass("chart"),
                p().condWith(beyond, span("A capacity that is more than four times the longest bar is not drawn.")));
    }

    private static DomContent key(String mark, String meaning) {
        return each(span(span().withClass(mark)).withText(meaning), span(" ").withStyle("margin:0;white-space:normal"));
    }

    private DomContent row(Row row) {
        List<DomContent> marks = new ArrayList<>();
        if (!row.band.isEmpty()) {
            marks.add(mark("band", row.band.get(0), row.band.get(1)));
        }
        marks.add(mark("before", 0, row.before));
        marks.add(mark("after", 0, row.after));
        row.limit.stream().filter(at -> at <= scale).forEach(at -> marks.add(mark("limit", at, at)));
        row.capacity.stream().filter(at -> at <= scale).forEach(at -> marks.add(mark("capacity", at, at)));
        return each(
                div(row.name).withClass(row.isDisk ? "name disk" : "name"),
                div().with(marks).withClass("track").attr("aria-hidden", "true"),
                div(
                                div(Phrases.bytes(row.before) + row.remarks.get(0)),
                                div("→ " + Phrases.bytes(row.after) + row.remarks.get(1)))
                        .withClass("figures"));
    }

    private DomContent mark(String kind, long from, long to) {
        return span().withClass(kind)
                .withStyle(String.format(
                        Locale.ROOT,
                        "left:%.2f%%;width:%.2f%%",
                        100 * Math.max(0, from) / scale,
                        100 * (to - from) / scale));
    }
}
