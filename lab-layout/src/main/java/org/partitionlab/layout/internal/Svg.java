package org.partitionlab.layout.internal;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A sheet that is drawn on from the top down. It is no wider than a phone, so its text never has to shrink. */
public final class Svg {
    static final int WIDTH = 336;
    static final int LINE = 14;
    static final int CHIP = 18;
    static final String INK = "#1f2937";
    static final String FADED = "#4b5563";
    static final String STRESS = "#9a3412";
    static final String PAPER = "#fff";
    private static final int FONT = 11;
    private static final int MARGIN = 4;
    /** The width of a page's text, for which two sheets fit side by side. */
    private static final int PAGE = 720;

    /** An element of the picture. Its attributes are names and values in turn. */
    record Shape(String name, String text, List<Object> attributes) {
        Shape with(Object... more) {
            attributes.addAll(List.of(more));
            return this;
        }
    }

    /** How a line of text is set. */
    enum Style {
        PLAIN(INK, false),
        BOLD(INK, true),
        QUIET(FADED, false),
        ALARM(STRESS, true),
        INVERTED(PAPER, true);

        private final String colour;
        private final boolean bold;

        Style(String colour, boolean bold) {
            this.colour = colour;
            this.bold = bold;
        }
    }

    private final List<Shape> shapes = new ArrayList<>();
    private final String description;
    private int height;

    /** {@code description} is for a reader who cannot see it. */
    Svg(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    /** Its width as a percentage of the page's, so that text is the same size in every diagram. */
    public static int shareOfPage() {
        return 100 * (WIDTH + 2 * MARGIN) / PAGE;
    }

    /** Where the next thing begins. */
    int bottom() {
        return height;
    }

    void growTo(int bottom) {
        height = Math.max(height, bottom);
    }

    /** A paragraph over the whole width, below all that there is. */
    void paragraph(String text, Style style) {
        for (String line : wrapped(text, WIDTH, style)) {
            text(0, height, line, style);
            height += LINE;
        }
        height += 4;
    }

    /** Centred lines. Returns where they end. */
    int centred(int left, int top, int wide, String text, Style style) {
        int y = top;
        for (String line : wrapped(text, wide, style)) {
            text(left + wide / 2, y, line, style).with("text-anchor", "middle");
            y += LINE;
        }
        return y;
    }

    /** A chip and its meaning for each entry, below all that there is. */
    void legend(Map<Look, String> meanings) {
        int x = 2;
        int y = height + 4;
        for (Map.Entry<Look, String> entry : meanings.entrySet()) {
            int wide = 26 + widthOf(entry.getValue(), Style.QUIET);
            if (x > 2 && x + wide > WIDTH) {
                x = 2;
                y += CHIP + 7;
            }
            chip(x, y, 20, "", Set.of(entry.getKey()));
            text(x + 26, y + 2, entry.getValue(), Style.QUIET);
            x += wide + 12;
            growTo(y + CHIP + 4);
        }
    }

    void chip(int x, int y, int wide, String label, Set<Look> looks) {
        boolean alarm = looks.contains(Look.ALARM);
        boolean dark = alarm || looks.contains(Look.SOLID);
        boolean hollow = looks.contains(Look.HOLLOW);
        boolean round = alarm || hollow || looks.contains(Look.ROUND);
        boolean struck = looks.contains(Look.STRUCK);
        String fill = alarm ? STRESS : dark ? INK : round && !hollow ? "#d1d5db" : PAPER;
        if (looks.contains(Look.RINGED)) {
            rect(x - 2, y - 2, wide + 4, CHIP + 4, round ? 11 : 4, PAPER).with("stroke", STRESS, "stroke-width", 2);
            rect(x + 1, y + 1, wide - 2, CHIP - 2, round ? 8 : 2, fill);
        } else {
            rect(x, y, wide, CHIP, round ? 9 : 3, fill)
                    .with("stroke", struck ? FADED : hollow ? STRESS : INK, "stroke-width", hollow ? 2 : 1)
                    .with("stroke-dasharray", struck || hollow || looks.contains(Look.DASHED) ? "3 2" : "none");
        }
        if (!label.isEmpty()) {
            Style style = dark ? Style.INVERTED : struck ? Style.QUIET : hollow ? Style.ALARM : Style.PLAIN;
            text(x + wide / 2, y + 2, shortened(label, wide - 2, style), style).with("text-anchor", "middle");
        }
        if (struck) {
            path(x + " " + (y + CHIP) + "l" + wide + " -" + CHIP, FADED, 0.7);
        }
    }

    Shape text(int x, int top, String text, Style style) {
        return add("text", text)
                .with("x", x, "y", top + FONT, "font-size", FONT, "fill", style.colour)
                .with("font-weight", style.bold ? "bold" : "normal");
    }

    Shape rect(int x, int y, int wide, int high, int radius, String fill) {
        return frame(x, y, wide, radius, fill).with("height", high);
    }

    /** A rectangle that gets its height once its content is drawn. */
    Shape frame(int x, int y, int wide, int radius, String fill) {
        return add("rect", "").with("x", x, "y", y, "width", wide, "rx", radius, "fill", fill);
    }

    void path(String route, String colour, double thickness) {
        add("path", "").with("d", "M" + route, "fill", "none", "stroke", colour, "stroke-width", thickness);
    }

    /** The reader's font is not known. This is enough for DejaVu Sans, the widest of the usual ones. */
    static int widthOf(String text, Style style) {
        double ems = text.codePoints()
                .mapToDouble(letter -> " ,.:;!|'()-ijltfr".indexOf(letter) >= 0
                        ? 0.37
                        : "mwMW@%".indexOf(letter) >= 0 || letter > 0x2ff
                                ? 1
                                : Character.isUpperCase(letter) ? 0.76 : 0.64)
                .sum();
        return (int) Math.ceil(ems * FONT * (style.bold ? 1.14 : 1));
    }

    private static String shortened(String text, int wide, Style style) {
        return widthOf(text, style) <= wide ? text : fitting(text, wide - FONT, style) + "…";
    }

    /** The longest start that fits, and at least one letter. */
    private static String fitting(String text, int wide, Style style) {
        int end = text.offsetByCodePoints(0, 1);
        while (end < text.length() && widthOf(text.substring(0, text.offsetByCodePoints(end, 1)), style) <= wide) {
            end = text.offsetByCodePoints(end, 1);
        }
        return text.substring(0, end);
    }

    private static List<String> wrapped(String text, int wide, Style style) {
        List<String> lines = new ArrayList<>();
        for (String rest = text.strip(); !rest.isEmpty(); ) {
            String line = fitting(rest, wide, style);
            boolean inAWord = line.length() < rest.length() && rest.charAt(line.length()) != ' ';
            line = inAWord && line.contains(" ") ? line.substring(0, line.lastIndexOf(' ')) : line;
            lines.add(line.replace('\u00a0', ' '));
            rest = rest.substring(line.length()).strip();
        }
        return lines;
    }

    private Shape add(String name, String text) {
        shapes.add(new Shape(name, text, new ArrayList<>()));
        return shapes.get(shapes.size() - 1);
    }

    public String xml() {
        int wide = WIDTH + 2 * MARGIN;
        int high = height + 2 * MARGIN;
        Shape paper = new Shape(
                "rect", "", List.of("x", -MARGIN, "y", -MARGIN, "width", wide, "height", high, "fill", PAPER));
        StringWriter svg = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(svg);
            xml.writeStartElement("svg");
            xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
            write(xml, List.of("width", wide, "height", high, "font-family", "sans-serif"));
            write(xml, List.of("viewBox", -MARGIN + " " + -MARGIN + " " + wide + " " + high));
            for (Shape shape : Stream.concat(Stream.of(paper), shapes.stream()).toList()) {
                xml.writeStartElement(shape.name());
                write(xml, shape.attributes());
                xml.writeCharacters(shape.text().replaceAll("\\p{Cntrl}", " "));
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
}
