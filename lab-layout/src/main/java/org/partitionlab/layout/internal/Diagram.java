package org.partitionlab.layout.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Controller;
import org.partitionlab.layout.Disk;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Surroundings;
import org.partitionlab.support.internal.Phrases;

/** Draws a layout as SVG. Before and after are a sheet each, so that they can stand side by side, or be stacked. */
public final class Diagram {
    private static final int MOST_WIDE_CHIPS = 12;

    private final Set<Chip.Mark> marks = EnumSet.noneOf(Chip.Mark.class);
    private final boolean byDisk;
    private final boolean dense;
    private final boolean last;
    private final long fullest;

    private Diagram(Layout before, Layout after, boolean last) {
        this.last = last;
        byDisk = !after.surroundings().disks().isEmpty();
        dense = Math.max(before.partitions().size(), after.partitions().size()) > MOST_WIDE_CHIPS;
        fullest = Stream.of(before, after)
                .flatMap(layout -> layout.surroundings().disks().stream())
                .mapToLong(Disk::bytes)
                .reduce(1, Math::max);
    }

    /**
     * One row of sheets for each topic. Where brokers have several disks, all topics share a row, since they share the
     * disks. The last row has the controllers and the faults.
     */
    public static List<List<Svg>> of(@Nullable Layout before, Layout after) {
        Layout earlier = before == null ? after : before;
        List<String> topics = List.copyOf(new Picture(earlier, after).topics());
        List<List<String>> parts = after.surroundings().disks().isEmpty() && !topics.isEmpty()
                ? topics.stream().map(List::of).toList()
                : List.of(topics);
        List<List<Svg>> rows = new ArrayList<>();
        for (List<String> part : parts) {
            Layout was = earlier.only(part.toArray(String[]::new));
            Layout now = after.only(part.toArray(String[]::new));
            Diagram diagram = new Diagram(was, now, rows.size() == parts.size() - 1);
            String title = part.isEmpty() ? "The cluster" : Phrases.some(part);
            rows.add(diagram.withLegend(
                    before == null
                            ? List.of(diagram.sheet(title, now, now, now))
                            : List.of(
                                    diagram.sheet(title + ": before", was, was, now),
                                    diagram.sheet(title + ": after", was, now, was))));
        }
        return rows;
    }

    private List<Svg> withLegend(List<Svg> sheets) {
        Map<Look, String> legend = new LinkedHashMap<>();
        marks.forEach(mark -> legend.put(mark.look(), mark.meaning()));
        Svg end = sheets.get(sheets.size() - 1);
        end.legend(legend);
        if (fullest > 1) {
            end.paragraph("Bars compare the disks with the fullest one.", Svg.Style.QUIET);
        }
        int bottom = sheets.stream().mapToInt(Svg::bottom).max().orElseThrow();
        sheets.forEach(sheet -> sheet.growTo(bottom));
        return sheets;
    }

    private Svg sheet(String title, Layout was, Layout now, Layout beside) {
        Picture picture = new Picture(was, now);
        List<Column> columns = picture.columns(beside);
        boolean racks = columns.stream().anyMatch(column -> !column.rack().isEmpty());
        List<Boxes.Box> brokers =
                columns.stream().map(column -> box(column, racks, picture, now)).toList();
        List<String> notes = new ArrayList<>();
        Surroundings around = last ? now.surroundings() : Surroundings.NONE;
        Captions.noneActive(around.controllers(), around.quorum()).ifPresent(notes::add);
        notes.addAll(Captions.trouble(now.with(around)));

        Svg svg = new Svg(title + ". " + described(columns, racks, picture)
                + (around.controllers().isEmpty() ? "" : " " + Captions.controllers(around.controllers())));
        svg.paragraph(title, Svg.Style.BOLD);
        Boxes.draw(svg, brokers, byDisk ? 112 : 84);
        Boxes.draw(
                svg, around.controllers().stream().map(one -> box(one, around)).toList(), 68);
        notes.forEach(note -> svg.paragraph(note, Svg.Style.ALARM));
        return svg;
    }

    private Boxes.Box box(Column column, boolean racks, Picture picture, Layout now) {
        boolean running = column.state() == Column.State.RUNNING;
        return new Boxes.Box(
                racks ? column.rackLabel() : "",
                "broker " + column.id(),
                running && column.faulty() ? "network fault" : column.state().words(),
                running ? Look.PLAIN : Look.DASHED,
                column.lanes().stream()
                        .map(lane -> shelf(column, lane, picture, now))
                        .toList(),
                running && !picture.topics().isEmpty()
                        ? column.held() + "\u00a0held, " + column.led() + "\u00a0led"
                        : "");
    }

    private static Boxes.Box box(Controller controller, Surroundings around) {
        boolean down = controller.role() == Controller.Role.DOWN;

        return new Boxes.Box(
                "controllers",
                Integer.toString(controller.id()),
                down ? Captions.role(controller) : around.hasFaultAt(controller.id()) ? "network fault" : "",
                down ? Look.DASHED : controller.role() == Controller.Role.ACTIVE ? Look.SOLID : Look.PLAIN,
                List.of(),
                down ? "" : Captions.role(controller));
    }

    private Boxes.Shelf shelf(Column column, Column.Lane lane, Picture picture, Layout now) {
        Map<String, String> sizes = new HashMap<>();
        now.surroundings().disks().stream()
                .filter(disk -> disk.measured()
                        && disk.broker() == column.id()
                        && disk.path().equals(lane.path()))
                .flatMap(disk -> disk.replicas().stream())
                .forEach(replica -> sizes.put(replica.name(), ": " + Phrases.bytes(replica.bytes())));
        List<Boxes.Tile> tiles = new ArrayList<>();
        for (String topic : picture.topics()) {
            for (Chip chip : picture.chips(topic, column.id(), lane)) {
                marks.addAll(chip.marks());
                String name = (byDisk ? topic + "-" : dense ? "" : "p") + chip.partition();
                tiles.add(new Boxes.Tile(
                        name + (dense ? "" : chip.signs(Chip.Mark::drawnSign)) + sizes.getOrDefault(name, ""),
                        chip.marks().stream().map(Chip.Mark::look).collect(Collectors.toSet())));
            }
        }
        Long bytes = lane.bytes();
        return new Boxes.Shelf(
                lane.label(),
                bytes == null ? OptionalDouble.empty() : OptionalDouble.of((double) bytes / fullest),
                tiles);
    }

    private static String described(List<Column> columns, boolean racks, Picture picture) {
        return columns.stream()
                .map(column -> "Broker " + column.id() + (racks ? " (" + column.rackLabel() + ")" : "")
                        + (column.state() == Column.State.RUNNING
                                ? ""
                                : ", " + column.state().words() + ",")
                        + (picture.topics().isEmpty() ? "" : " holds " + column.held() + " and leads " + column.led())
                        + ".")
                .collect(joining(" "));
    }
}
