package org.partitionlab.layout.internal;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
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

    private final StringBuilder body = new StringBuilder();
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

        text(0, 14, 13, "start", INK, true, topic);
        int top = before == null ? TOP - 18 : TOP;
        if (before != null) {
            text(0, top - 7, 11, "start", FADED, false, "before");
            text(panel + GAP, top - 7, 11, "start", FADED, false, "after");
            panel(0, top, box, before, before);
            int x = panel + 4;
            int y = top + box / 2;
            add("<path d='M%d %dh14m-6 -5l6 5l-6 5' fill='none' stroke='%s' stroke-width='1.5'/>", x, y, INK);
        }
        panel(before == null ? 0 : panel + GAP, top, box, earlier, after);
        height = top + box + 32;
        width = Math.max(
                Math.max(panel * panels + GAP * (panels - 1), legend(top + box + 9)),
                Math.min(PAGE, topic.length() * 9));
    }

    public String svg() {
        return String.format(
                        Locale.ROOT,
                        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='-4 -2 %1$d %2$d'"
                                + " font-family='sans-serif'>"
                                + "<rect x='-4' y='-2' width='%1$d' height='%2$d' fill='#fff'/>%s</svg>",
                        width + 8,
                        height + 2,
                        body)
                .replace('\'', '"');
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
            add(
                    "<rect x='%d' y='%d' width='%d' height='%d' rx='5' fill='%s' stroke='#9ca3af'%s/>",
                    x, top, column - 4, box, live ? "#f3f4f6" : "#fff", live ? "" : " stroke-dasharray='4 3'");
            text(middle, top + 16, 11, "middle", INK, true, "broker " + id);
            List<Chip> chips = Chip.allOn(id, was, now);
            int start = middle - Math.min(perRow, chips.size()) * slot() / 2 + 3;
            for (int at = 0; at < chips.size(); at++) {
                Chip chip = chips.get(at);
                chip(
                        start + at % perRow * slot(),
                        top + 26 + at / perRow * ROW,
                        slot() - 6,
                        (dense ? "" : "p") + chip.partition(),
                        chip.marks());
            }
            String counts = now.replicasByBroker().getOrDefault(id, 0) + " held, "
                    + now.leadersByBroker().getOrDefault(id, 0) + " led";
            text(
                    middle,
                    top + box - 7,
                    10,
                    "middle",
                    FADED,
                    false,
                    live ? counts : broker.isPresent() ? "down" : "not in cluster");
        }
    }

    private void chip(int x, int y, int wide, String label, Set<Chip.Mark> kind) {
        marks.addAll(kind);
        boolean leader = kind.contains(Chip.Mark.LEADER);
        boolean gone = kind.contains(Chip.Mark.GONE);
        boolean lagging = kind.contains(Chip.Mark.LAGGING);
        if (kind.contains(Chip.Mark.ARRIVED)) {
            add(
                    "<rect x='%d' y='%d' width='%d' height='21' rx='4' fill='#fff' stroke='%s' stroke-width='2'/>",
                    x - 2, y - 2, wide + 4, STRESS);
            add(
                    "<rect x='%d' y='%d' width='%d' height='15' rx='2' fill='%s'/>",
                    x + 1, y + 1, wide - 2, leader ? INK : "#fff");
        } else {
            add(
                    "<rect x='%d' y='%d' width='%d' height='17' rx='%d' fill='%s' stroke='%s'%s/>",
                    x,
                    y,
                    wide,
                    lagging ? 8 : 3,
                    leader ? INK : lagging ? "#d1d5db" : "#fff",
                    gone ? FADED : INK,
                    gone ? " stroke-dasharray='2 2'" : "");
        }
        text(
                x + wide / 2,
                y + 12,
                dense ? 10 : 11,
                "middle",
                leader ? "#fff" : gone ? FADED : INK,
                leader,
                lagging && !dense ? label + "!" : label);
        if (gone) {
            add("<path d='M%d %dl%d -17' stroke='%s' stroke-width='0.7'/>", x, y + 17, wide, FADED);
        }
    }

    /** Returns its width. */
    private int legend(int y) {
        int x = 2;
        for (Chip.Mark mark : List.copyOf(marks)) {
            chip(x, y, 20, "", Set.of(mark));
            text(x + 26, y + 12, 10, "start", FADED, false, mark.meaning());
            x += 40 + mark.meaning().length() * 6;
        }
        return x;
    }

    private void text(int x, int y, int size, String anchor, String colour, boolean bold, String text) {
        if (!text.isEmpty()) {
            String escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace("'", "&#39;");
            add(
                    "<text x='%d' y='%d' font-size='%d' text-anchor='%s' fill='%s'%s>%s</text>",
                    x, y, size, anchor, colour, bold ? " font-weight='bold'" : "", escaped);
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency for one private method.
    private void add(String element, Object... values) {
        body.append(String.format(Locale.ROOT, element, values));
    }
}
