package org.partitionlab.layout.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Surroundings;
import org.partitionlab.support.internal.TextTable;

/**
 * Draws layouts as text.
 *
 * <pre>
 * orders   broker 1   broker 2    broker 3
 * before   p0* p1     p0 p1*      .
 * after    p0* -p1    p0 p1*      +p1
 * </pre>
 *
 * A topic with too many partitions to take in at a glance is shown as counts.
 */
public final class Grid {
    private static final int MOST_PARTITIONS_LISTED = 12;
    private static final int REPLICAS_PER_LINE = 4;

    private final List<Place> places;
    private final List<List<String>> rows = new ArrayList<>();
    private final Set<Chip.Mark> marks = EnumSet.noneOf(Chip.Mark.class);

    private record Place(Column broker, Column.Lane lane) {}

    private Grid(List<Column> columns) {
        places = columns.stream()
                .flatMap(column -> column.lanes().stream().map(lane -> new Place(column, lane)))
                .toList();
    }

    public static String of(Layout layout) {
        Picture picture = new Picture(layout);
        Grid grid = new Grid(picture.columns());
        for (String topic : picture.topics()) {
            grid.header(topic);
            grid.row("", picture, topic);
        }
        return grid.render() + below(layout);
    }

    public static String of(Layout before, Layout after) {
        Picture earlier = new Picture(before);
        Picture change = new Picture(before, after);
        Grid grid = new Grid(change.columns());
        for (String topic : change.topics()) {
            grid.header(topic);
            grid.row("before", earlier, topic);
            grid.row("after", change, topic);
        }
        return grid.render() + below(after);
    }

    private void header(String topic) {
        if (!rows.isEmpty()) {
            rows.add(List.of());
        }
        if (places.stream().anyMatch(place -> !place.broker().rack().isEmpty())) {
            line("", place -> place.broker().rackLabel());
        }
        line(
                topic,
                place -> "broker " + place.broker().id()
                        + (place.broker().state() == Column.State.RUNNING
                                ? ""
                                : " (" + place.broker().state().words() + ")"));
        if (places.stream().anyMatch(place -> !place.lane().name().isEmpty())) {
            line("", place -> place.lane().label());
        }
    }

    private void line(String label, Function<Place, String> cell) {
        rows.add(Stream.concat(Stream.of(label), places.stream().map(cell)).toList());
    }

    private void row(String label, Picture picture, String topic) {
        List<List<Chip>> chips = places.stream()
                .map(place -> picture.chips(topic, place.broker().id(), place.lane()))
                .toList();
        boolean counted = chips.stream()
                        .flatMap(List::stream)
                        .map(Chip::partition)
                        .distinct()
                        .count()
                > MOST_PARTITIONS_LISTED;
        List<List<String>> cells =
                chips.stream().map(own -> counted ? counts(own) : replicas(own)).toList();
        int height = cells.stream().mapToInt(List::size).max().orElse(1);
        for (int line = 0; line < height; line++) {
            List<String> row = new ArrayList<>(List.of(line == 0 ? label : ""));
            for (List<String> cell : cells) {
                row.add(line < cell.size() ? cell.get(line) : "");
            }
            rows.add(row);
        }
    }

    private static List<String> counts(List<Chip> chips) {
        long lagging = count(chips, Chip.Mark.LAGGING, Chip.Mark.CLAIMED);
        List<String> lines = new ArrayList<>(List.of(
                "holds " + (chips.size() - count(chips, Chip.Mark.GONE, Chip.Mark.COPYING)),
                "leads " + count(chips, Chip.Mark.LEADER)));
        if (lagging > 0) {
            lines.add(lagging + " not in sync");
        }
        long offline = count(chips, Chip.Mark.OFFLINE);
        if (offline > 0) {
            lines.add(offline + " offline");
        }
        return lines;
    }

    private static long count(List<Chip> chips, Chip.Mark... any) {
        return chips.stream()
                .filter(chip -> !Collections.disjoint(chip.marks(), List.of(any)))
                .count();
    }

    private List<String> replicas(List<Chip> chips) {
        chips.forEach(chip -> marks.addAll(chip.marks()));
        List<String> words = chips.stream().map(Chip::text).toList();
        List<String> lines = new ArrayList<>();
        for (int from = 0; from < words.size(); from += REPLICAS_PER_LINE) {
            lines.add(String.join(" ", words.subList(from, Math.min(words.size(), from + REPLICAS_PER_LINE))));
        }
        return lines.isEmpty() ? List.of(".") : lines;
    }

    private String render() {
        if (rows.isEmpty()) {
            return "(no topics)\n";
        }
        String legend = marks.stream()
                .filter(mark -> !mark.sign().isEmpty())
                .map(mark -> mark.sign() + " " + mark.meaning())
                .collect(joining(", "));
        return TextTable.of(rows) + (legend.isEmpty() ? "" : "(" + legend + ")\n");
    }

    private static String below(Layout layout) {
        Surroundings around = layout.surroundings();
        String controllers = around.controllers().isEmpty()
                ? ""
                : Captions.controllers(around.controllers())
                        + Captions.noneActive(around.controllers(), around.quorum())
                                .map(why -> " " + why)
                                .orElse("")
                        + "\n";
        String text = controllers
                + Captions.trouble(layout).stream().map(line -> line + "\n").collect(joining());
        return text.isEmpty() ? "" : "\n" + text;
    }
}
