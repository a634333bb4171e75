package org.partitionlab.layout.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.partitionlab.support.internal.TextTable;

/** Logs side by side, with a line for each offset: the replicas of one partition, or the partitions of one topic. */
public record LogSketch(String title, List<String> logs, List<Line> lines) implements Sketch {

    public enum Kind {
        NONE("", Look.PLAIN),
        RECORD("", Look.PLAIN),
        DIVERGED("not in the leader's log", Look.ALARM),
        MARKER("marker", Look.SOLID),
        OPEN("open transaction", Look.ROUND),
        ABORTED("aborted", Look.STRUCK),
        GAP("no record", Look.DASHED),
        SKIPPED("never handled", Look.ALARM);

        private final String meaning;
        private final Look look;

        Kind(String meaning, Look look) {
            this.meaning = meaning;
            this.look = look;
        }
    }

    public record Cell(String text, Kind kind) {
        static final Cell NONE = new Cell("", Kind.NONE);
    }

    /** Offsets at which each log has the same cell. Both ends are included. */
    public record Line(long first, long last, List<Cell> cells) {
        String offsets() {
            return first == last ? "" + first : first + "-" + last;
        }
    }

    /** From each log's cells by offset, under its name. */
    public static LogSketch of(String title, Map<String, Map<Long, Cell>> logs) {
        List<Line> lines = new ArrayList<>();
        for (long offset : logs.values().stream()
                .flatMap(log -> log.keySet().stream())
                .distinct()
                .sorted()
                .toList()) {
            List<Cell> cells = logs.values().stream()
                    .map(log -> log.getOrDefault(offset, Cell.NONE))
                    .toList();
            Line above = lines.isEmpty() ? null : lines.get(lines.size() - 1);
            if (above != null && above.last() == offset - 1 && above.cells().equals(cells)) {
                lines.set(lines.size() - 1, new Line(above.first(), offset, cells));
            } else {
                lines.add(new Line(offset, offset, cells));
            }
        }
        return new LogSketch(title, List.copyOf(logs.keySet()), lines);
    }

    @Override
    public String text() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of("offset"), logs.stream()).toList());
        lines.forEach(line -> rows.add(
                Stream.concat(Stream.of(line.offsets()), line.cells().stream().map(LogSketch::words))
                        .toList()));
        return title + "\n" + TextTable.of(rows);
    }

    private static String words(Cell cell) {
        return cell.kind().meaning.isEmpty() ? cell.text() : (cell.text() + " (" + cell.kind().meaning + ")").strip();
    }

    @Override
    public Svg svg() {
        Svg svg = new Svg(title + ". "
                + IntStream.range(0, logs.size())
                        .mapToObj(at -> lines.stream()
                                .map(line -> words(line.cells().get(at)))
                                .filter(words -> !words.isEmpty())
                                .collect(joining(", ", logs.get(at) + ": ", ".")))
                        .collect(joining(" ")));
        svg.paragraph(title, Svg.Style.BOLD);
        int left = 8
                + lines.stream()
                        .mapToInt(line -> Svg.widthOf(line.offsets(), Svg.Style.QUIET))
                        .reduce(36, Math::max);
        int column = Math.min(170, (Svg.WIDTH - left + 6) / Math.max(1, logs.size()));
        int y = svg.centred(0, svg.bottom(), left - 6, "offset", Svg.Style.QUIET);
        for (int at = 0; at < logs.size(); at++) {
            // What is in brackets stays on one line.
            String name = logs.get(at).replaceAll(" (?=[^(]*\\))", "\u00a0");
            y = Math.max(y, svg.centred(left + at * column, svg.bottom(), column - 6, name, Svg.Style.BOLD));
        }
        y += 4;
        Map<Look, String> legend = new EnumMap<>(Look.class);
        for (Line line : lines) {
            svg.centred(0, y + 2, left - 6, line.offsets(), Svg.Style.QUIET);
            for (int at = 0; at < logs.size(); at++) {
                Cell cell = line.cells().get(at);
                if (cell.kind() != Kind.NONE) {
                    svg.chip(left + at * column, y, column - 6, cell.text(), Set.of(cell.kind().look));
                }
                if (!cell.kind().meaning.isEmpty()) {
                    legend.put(cell.kind().look, cell.kind().meaning);
                }
            }
            y += Svg.CHIP + 4;
        }
        svg.growTo(y);
        svg.legend(legend);
        return svg;
    }
}
