package org.partitionlab.layout.internal;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;

/**
 * Draws one topic as SVG: brokers as columns, and before beside after. Each meaning has a shape of its own and none
 * depends on colour, so it survives a grey printer.
 */
public final class Diagram {
    private static final int PAGE = 720;
    private static final int GAP = 28;
    private static final int TOP = 44;
    private static final int ROW = 24;
    private static final int MOST_WIDE_CHIPS = 12;
    private static final String INK = "#1f2937";
    private static final String STRESS = "#b45309";
    private static final String FADED = "#6b7280";

    /** An element of the picture. Its attributes are names and values in turn. */
    private record Shape(String name, String text, List<Object> attributes) {
        Shape with(Object... more) {
            attributes.addAll(List.of(more));
            return this;
        }
    }

    private final List<Shape> shapes = new ArrayList<>();
    private final Set<Chip.Mark> marks = EnumSet.noneOf(Chip.Mark.class);
    private final List<Integer> brokers;
    private final boolean dense;
    private final int column;
    private final int perRow;
    private final int width;
    private final int height;

    public Diagram(String topic, @Nullable Layout before, Layout after) {
        Layout earlier = before == null ? after : before;
        brokers = Stream.concat(earlier.brokers().stream(), after.brokers().stream())
                .map(Broker::id)
                .distinct()
                .sorted()
                .toList();
        dense = Math.max(earlier.partitions().size(), after.partitions().size()) > MOST_WIDE_CHIPS;
        int panels = before == null ? 1 : 2;
        column = Math.min(dense ? 170 : 112, (PAGE - GAP * (panels - 1)) / panels / Math.max(1, brokers.size()));
        perRow = Math.max(1, (column - 6) / slot());
        int panel = column * brokers.size();
        int rows = brokers.stream()
                .mapToInt(id -> (Chip.allOn(id, earlier, after).size() + perRow - 1) / perRow)
                .max()
                .orElse(1);
        int box = 26 + Math.max(1, rows) * ROW + 20;

        Shape paper = add("rect", "");
        text(0, 14, 13, INK, topic).with("font-weight", "bold");
        int top = before == null ? TOP - 18 : TOP;
        if (before != null) {
            text(0, top - 7, 11, FADED, "before");
            text(panel + GAP, top - 7, 11, FADED, "after");
            panel(0, top, box, before, before);
            path((panel + 4) + " " + (top + box / 2) + "h14m-6 -5l6 5l-6 5", INK, 1.5);
        }
        panel(before == null ? 0 : panel + GAP, top, box, earlier, after);
        height = top + box + 32;
        width = Math.max(
                Math.max(panel * panels + GAP * (panels - 1), legend(top + box + 9)),
                Math.min(PAGE, topic.length() * 9));
        paper.with("x", -4, "y", -2, "width", width + 8, "height", height + 2, "fill", "#fff");
    }

    public String svg() {
        StringWriter svg = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(svg);
            xml.writeStartElement("svg");
            xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
            write(xml, List.of("width", width + 8, "height", height + 2, "font-family", "sans-serif"));
            write(xml, List.of("viewBox", "-4 -2 " + (width + 8) + " " + (height + 2)));
            for (Shape shape : shapes) {
                xml.writeStartElement(shape.name());
                write(xml, shape.attributes());
                xml.writeCharacters(shape.text());
                xml.writeEndElement();
            }
            xml.writeEndDocument();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return svg.toString();
    }

    private static void write(XMLStreamWriter xml, List<Object> attributes) throws XMLStreamException {
        for (int at = 0; at < attributes.size(); at += 2) {
            xml.writeAttribute("" + attributes.get(at), "" + attributes.get(at + 1));
        }
    }

    /** Its width as a percentage of the page's, so that text is the same size in every diagram. */
    public int shareOfPage() {
        return Math.min(100, 100 * width / PAGE);
    }

    private int slot() {
        return dense ? 26 : 38;
    }

    private void panel(int left, int top, int box, Layout was, Layout now) {
        for (int index = 0; index < brokers.size(); index++) {
            int id = brokers.get(index);
            int x = left + index * column;
            int middle = x + (column - 4) / 2;
            Optional<Broker> broker =
                    now.brokers().stream().filter(known -> known.id() == id).findFirst();
            boolean live = broker.filter(Broker::live).isPresent();
            rect(x, top, column - 4, box, 5, live ? "#f3f4f6" : "#fff")
                    .with("stroke", "#9ca3af", "stroke-dasharray", live ? "none" : "4 3");
            text(middle, top + 16, 11, INK, "broker " + id).with("text-anchor", "middle", "font-weight", "bold");
            List<Chip> chips = Chip.allOn(id, was, now);
            int start = middle - Math.min(perRow, chips.size()) * slot() / 2 + 3;
            for (int at = 0; at < chips.size(); at++) {
                String label = (dense ? "" : "p") + chips.get(at).partition();
                Set<Chip.Mark> kind = chips.get(at).marks();
                chip(start + at % perRow * slot(), top + 26 + at / perRow * ROW, slot() - 6, label, kind);
            }
            String counts = now.replicasByBroker().getOrDefault(id, 0) + " held, "
                    + now.leadersByBroker().getOrDefault(id, 0) + " led";
            String state = broker.isPresent() ? "down" : "not in cluster";
            text(middle, top + box - 7, 10, FADED, live ? counts : state).with("text-anchor", "middle");
        }
    }

    private void chip(int x, int y, int wide, String label, Set<Chip.Mark> kind) {
        marks.addAll(kind);
        boolean leader = kind.contains(Chip.Mark.LEADER);
        boolean gone = kind.contains(Chip.Mark.GONE);
        boolean lagging = kind.contains(Chip.Mark.LAGGING);
        String line = gone ? FADED : INK;
        if (kind.contains(Chip.Mark.ARRIVED)) {
            rect(x - 2, y - 2, wide + 4, 21, 4, "#fff").with("stroke", STRESS, "stroke-width", 2);
            rect(x + 1, y + 1, wide - 2, 15, 2, leader ? INK : "#fff");
        } else {
            rect(x, y, wide, 17, lagging ? 8 : 3, leader ? INK : lagging ? "#d1d5db" : "#fff")
                    .with("stroke", line, "stroke-dasharray", gone ? "2 2" : "none");
        }
        String shown = lagging && !dense ? label + "!" : label;
        if (!shown.isEmpty()) {
            text(x + wide / 2, y + 12, dense ? 10 : 11, leader ? "#fff" : line, shown)
                    .with("text-anchor", "middle", "font-weight", leader ? "bold" : "normal");
        }
        if (gone) {
            path(x + " " + (y + 17) + "l" + wide + " -17", FADED, 0.7);
        }
    }

    /** Returns its width. */
    private int legend(int y) {
        int x = 2;
        for (Chip.Mark mark : List.copyOf(marks)) {
            chip(x, y, 20, "", Set.of(mark));
            text(x + 26, y + 12, 10, FADED, mark.meaning());
            x += 40 + mark.meaning().length() * 6;
        }
        return x;
    }

    private Shape text(int x, int y, int size, String colour, String text) {
        return add("text", text).with("x", x, "y", y, "font-size", size, "fill", colour);
    }

    private Shape rect(int x, int y, int wide, int high, int radius, String fill) {
        return add("rect", "").with("x", x, "y", y, "width", wide, "height", high, "rx", radius, "fill", fill);
    }

    private void path(String route, String colour, double thickness) {
        add("path", "").with("d", "M" + route, "fill", "none", "stroke", colour, "stroke-width", thickness);
    }

    private Shape add(String name, String text) {
        shapes.add(new Shape(name, text, new ArrayList<>()));
        return shapes.get(shapes.size() - 1);
    }
}
