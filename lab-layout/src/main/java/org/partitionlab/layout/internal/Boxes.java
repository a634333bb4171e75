package org.partitionlab.layout.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.ToIntBiFunction;

/** Draws boxes of chips in rows: brokers under their racks, controllers, or the members of a group. */
final class Boxes {
    private static final int GAP = 4;
    private static final int PADDING = 4;
    private static final int ROW = Svg.CHIP + 7;

    record Tile(String label, Set<Look> looks) {}

    /** A disk has a name, and a {@code share} of the fullest one's bytes, from 0 to 1. */
    record Shelf(String name, OptionalDouble share, List<Tile> tiles) {}

    /**
     * One box.
     *
     * @param heading what it shares with its neighbours; empty for nothing
     * @param alarm what is wrong with it; empty for nothing
     * @param look solid, dashed or plain
     */
    record Box(String heading, String name, String alarm, Look look, List<Shelf> shelves, String footer) {}

    private final Svg svg;
    private final int chip;
    private final int column;
    private final int perRow;

    private Boxes(Svg svg, List<Box> boxes, int narrowest) {
        this.svg = svg;
        int widest = boxes.stream()
                .flatMap(box -> box.shelves().stream())
                .flatMap(shelf -> shelf.tiles().stream())
                .mapToInt(tile -> Svg.widthOf(tile.label(), Svg.Style.BOLD))
                .max()
                .orElse(0);
        int wanted = Math.max(widest + 4, 20);
        int most = Math.max(2, (Svg.WIDTH + GAP) / Math.max(narrowest, wanted + 2 * PADDING + 2 * GAP));
        int rows = (boxes.size() + most - 1) / most;
        perRow = boxes.get(0).heading().isEmpty() ? (boxes.size() + rows - 1) / rows : Math.min(most, boxes.size());
        column = (Svg.WIDTH + GAP) / Math.max(2, perRow);
        chip = Math.min(wanted, column - GAP - 2 * PADDING);
    }

    /** Below all that the sheet has. A box is at least {@code narrowest} wide. */
    static void draw(Svg svg, List<Box> boxes, int narrowest) {
        if (boxes.isEmpty()) {
            return;
        }
        Boxes drawing = new Boxes(svg, boxes, narrowest);
        List<List<Box>> row = new ArrayList<>();
        for (List<Box> run : drawing.runs(boxes)) {
            if (row.stream().mapToInt(List::size).sum() + run.size() > drawing.perRow) {
                drawing.row(row);
                row.clear();
            }
            row.add(run);
        }
        drawing.row(row);
    }

    /** The boxes under one heading stay together, as far as a row holds them. */
    private List<List<Box>> runs(List<Box> boxes) {
        List<List<Box>> runs = new ArrayList<>();
        List<Box> run = List.of();
        for (Box box : boxes) {
            if (run.isEmpty() || run.size() == perRow || !run.get(0).heading().equals(box.heading())) {
                run = new ArrayList<>();
                runs.add(run);
            }
            run.add(box);
        }
        return runs;
    }

    private void row(List<List<Box>> runs) {
        int top = svg.bottom();
        int left = 0;
        for (List<Box> run : runs) {
            int wide = run.size() * column - GAP;
            top = Math.max(top, svg.centred(left, svg.bottom(), wide, run.get(0).heading(), Svg.Style.BOLD));
            left += wide + GAP;
        }
        left = 0;
        for (List<Box> run : top > svg.bottom() ? runs : List.<List<Box>>of()) {
            svg.path((left + 1) + " " + (top + 7) + "v-4h" + (run.size() * column - GAP - 2) + "v4", Svg.INK, 1.5);
            left += run.size() * column;
        }
        boxes(runs.stream().flatMap(List::stream).toList(), top > svg.bottom() ? top + 9 : top);
    }

    /** Names, chips and footers are each level across the row. */
    private void boxes(List<Box> boxes, int top) {
        List<Svg.Shape> frames = new ArrayList<>();
        int named = lowest(boxes, (box, left) -> {
            boolean dashed = box.look() == Look.DASHED;
            boolean solid = box.look() == Look.SOLID;
            frames.add(svg.frame(left - PADDING, top, column - GAP, 5, dashed ? Svg.PAPER : solid ? Svg.INK : "#f3f4f6")
                    .with("stroke", "#6b7280", "stroke-dasharray", dashed ? "4 3" : "none"));
            int y = svg.centred(left, top + PADDING, inner(), box.name(), solid ? Svg.Style.INVERTED : Svg.Style.BOLD);
            return svg.centred(left, y, inner(), box.alarm(), solid ? Svg.Style.INVERTED : Svg.Style.ALARM);
        });
        int filled = lowest(boxes, (box, left) -> {
            int y = named;
            for (Shelf shelf : box.shelves()) {
                y = shelf(shelf, left, y + 6);
            }
            return y;
        });
        int bottom = PADDING
                + 1
                + lowest(
                        boxes,
                        (box, left) -> svg.centred(
                                left,
                                filled,
                                inner(),
                                box.footer(),
                                box.look() == Look.SOLID ? Svg.Style.INVERTED : Svg.Style.QUIET));
        frames.forEach(frame -> frame.with("height", bottom - top));
        svg.growTo(bottom + 8);
    }

    /** Draws a part of each box from its left edge, and returns where the longest ends. */
    private int lowest(List<Box> boxes, ToIntBiFunction<Box, Integer> part) {
        int lowest = 0;
        for (int at = 0; at < boxes.size(); at++) {
            lowest = Math.max(lowest, part.applyAsInt(boxes.get(at), at * column + PADDING));
        }
        return lowest;
    }

    private int inner() {
        return column - GAP - 2 * PADDING;
    }

    private int shelf(Shelf shelf, int left, int top) {
        int y = top;
        Optional<Svg.Shape> frame = Optional.empty();
        if (!shelf.name().isEmpty()) {
            frame = Optional.of(
                    svg.frame(left - 1, top, inner() + 2, 3, Svg.PAPER).with("stroke", Svg.INK));
            y = svg.centred(left + 2, top + 3, inner() - 4, shelf.name(), Svg.Style.PLAIN) + 2;
            if (shelf.share().isPresent()) {
                svg.rect(left + 3, y, inner() - 6, 5, 0, "#e5e7eb");
                // The PDF's library refuses a rectangle with no width.
                svg.rect(
                        left + 3,
                        y,
                        Math.max(1, (int) ((inner() - 6) * shelf.share().getAsDouble())),
                        5,
                        0,
                        Svg.FADED);
                y += 7;
            }
            y += 4;
        }
        int slot = chip + 6;
        int perLine = Math.max(1, (inner() + 6) / slot);
        List<Tile> tiles = shelf.tiles();
        int start = left + (inner() - Math.min(perLine, tiles.size()) * slot + 6) / 2;
        for (int at = 0; at < tiles.size(); at++) {
            svg.chip(
                    start + at % perLine * slot,
                    y + at / perLine * ROW,
                    chip,
                    tiles.get(at).label(),
                    tiles.get(at).looks());
        }
        int bottom = y + Math.max(1, (tiles.size() + perLine - 1) / perLine) * ROW - 2;
        frame.ifPresent(disk -> disk.with("height", bottom - top));
        return frame.isPresent() ? bottom + 2 : bottom;
    }
}
