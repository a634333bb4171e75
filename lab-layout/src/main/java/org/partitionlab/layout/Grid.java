package org.partitionlab.layout;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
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
final class Grid {
    private static final int MOST_PARTITIONS_LISTED = 12;
    private static final int REPLICAS_PER_LINE = 4;
    private static final List<String> LEGEND = List.of("* leader", "+ new here", "- gone from here", "! not in sync");

    private final List<Broker> brokers;
    private final List<List<String>> rows = new ArrayList<>();
    private final Set<Character> marks = new HashSet<>();

    private Grid(List<Broker> brokers) {
        this.brokers = brokers;
    }

    static String of(Layout layout) {
        Grid grid = new Grid(layout.brokers());
        for (String topic : layout.topics()) {
            grid.header(topic);
            grid.row("", layout.only(topic), layout.only(topic));
        }
        return grid.render();
    }

    static String of(LayoutDiff diff) {
        List<Broker> brokers = new ArrayList<>(diff.after().brokers());
        diff.before().brokers().forEach(broker -> brokers.add(new Broker(broker.id(), broker.rack(), false)));
        Grid grid = new Grid(new Layout(brokers, List.of()).brokers());
        Set<String> topics = new TreeSet<>(diff.before().topics());
        topics.addAll(diff.after().topics());
        for (String topic : topics) {
            Layout before = diff.before().only(topic);
            grid.header(topic);
            grid.row("before", before, before);
            grid.row("after", before, diff.after().only(topic));
        }
        return grid.render();
    }

    private void header(String topic) {
        if (!rows.isEmpty()) {
            rows.add(List.of());
        }
        List<String> row = new ArrayList<>(List.of(topic));
        brokers.forEach(broker -> row.add("broker " + broker.id() + (broker.live() ? "" : " (down)")));
        rows.add(row);
    }

    private void row(String label, Layout was, Layout now) {
        boolean counted = Math.max(was.partitions().size(), now.partitions().size()) > MOST_PARTITIONS_LISTED;
        List<List<String>> cells = brokers.stream()
                .map(broker -> counted ? counts(broker.id(), now) : replicas(broker.id(), was, now))
                .toList();
        int height = cells.stream().mapToInt(List::size).max().orElse(1);
        for (int line = 0; line < height; line++) {
            List<String> row = new ArrayList<>(List.of(line == 0 ? label : ""));
            for (List<String> cell : cells) {
                row.add(line < cell.size() ? cell.get(line) : "");
            }
            rows.add(row);
        }
    }

    private static List<String> counts(int broker, Layout layout) {
        return List.of(
                "holds " + layout.replicasByBroker().getOrDefault(broker, 0),
                "leads " + layout.leadersByBroker().getOrDefault(broker, 0));
    }

    private List<String> replicas(int broker, Layout was, Layout now) {
        SortedMap<Integer, String> byNumber = new TreeMap<>();
        for (Partition partition : was.partitions()) {
            if (partition.replicas().contains(broker)) {
                byNumber.put(partition.number(), "-p" + partition.number());
            }
        }
        for (Partition partition : now.partitions()) {
            if (partition.replicas().contains(broker)) {
                String arrived = byNumber.containsKey(partition.number()) ? "" : "+";
                byNumber.put(partition.number(), arrived + "p" + partition.number() + state(broker, partition));
            }
        }
        List<String> words = List.copyOf(byNumber.values());
        String.join("", words).chars().forEach(mark -> marks.add((char) mark));
        List<String> lines = new ArrayList<>();
        for (int from = 0; from < words.size(); from += REPLICAS_PER_LINE) {
            lines.add(String.join(" ", words.subList(from, Math.min(words.size(), from + REPLICAS_PER_LINE))));
        }
        return lines.isEmpty() ? List.of(".") : lines;
    }

    private static String state(int broker, Partition partition) {
        if (partition.leader() == broker) {
            return "*";
        }
        return partition.isr().contains(broker) && partition.leader() != Partition.NO_LEADER ? "" : "!";
    }

    private String render() {
        if (rows.isEmpty()) {
            return "(no topics)\n";
        }
        String text = TextTable.of(rows);
        String legend =
                LEGEND.stream().filter(entry -> marks.contains(entry.charAt(0))).collect(joining(", "));
        return legend.isEmpty() ? text : text + "(" + legend + ")\n";
    }
}
