package org.partitionlab.layout.internal;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.partitionlab.support.internal.TextTable;

/** The members of a consumer group, and what a rebalance did to the partitions of each. */
public record GroupSketch(String title, List<Member> members) implements Sketch {

    public enum Fate {
        KEPT(Sign.KEPT),
        RETURNED(Sign.RETURNED),
        ARRIVED(Sign.ARRIVED),
        GONE(Sign.GONE);

        private final Sign sign;

        Fate(Sign sign) {
            this.sign = sign;
        }
    }

    public record Held(int partition, Fate fate) {}

    public record Member(String name, List<Held> partitions) {

        /** From the partitions that it has now, and those that were taken from it or given to it meanwhile. */
        public static Member of(String name, Set<Integer> has, Set<Integer> had, Set<Integer> revoked) {
            return new Member(
                    name,
                    Stream.concat(has.stream(), had.stream())
                            .distinct()
                            .sorted()
                            .map(partition -> new Held(
                                    partition,
                                    !has.contains(partition)
                                            ? Fate.GONE
                                            : !had.contains(partition)
                                                    ? Fate.ARRIVED
                                                    : revoked.contains(partition) ? Fate.RETURNED : Fate.KEPT))
                            .toList());
        }
    }

    @Override
    public String text() {
        String legend = fates().filter(fate -> fate != Fate.KEPT)
                .map(fate -> fate.sign.around("") + " " + fate.sign.meaning)
                .collect(joining("; "));
        return title + "\n"
                + TextTable.of(members.stream()
                        .map(member -> List.of(
                                member.name(),
                                member.partitions().stream()
                                        .map(held -> held.fate().sign.around("p" + held.partition()))
                                        .collect(joining(" "))))
                        .toList())
                + (legend.isEmpty() ? "" : "(" + legend + ")\n");
    }

    @Override
    public Svg svg() {
        Svg svg = new Svg(title + ". "
                + members.stream()
                        .map(member -> member.partitions().stream()
                                .map(held -> "p" + held.partition() + " " + held.fate().sign.meaning)
                                .collect(joining("; ", member.name() + ": ", ".")))
                        .collect(joining(" ")));
        svg.paragraph(title, Svg.Style.BOLD);
        Boxes.draw(svg, members.stream().map(GroupSketch::box).toList(), 112);
        Map<Look, String> legend = new LinkedHashMap<>();
        fates().forEach(fate -> legend.put(fate.sign.look, fate.sign.meaning));
        svg.legend(legend);
        return svg;
    }

    private static Boxes.Box box(Member member) {
        List<Boxes.Tile> tiles = member.partitions().stream()
                .map(held ->
                        new Boxes.Tile("p" + held.partition() + held.fate().sign.after, Set.of(held.fate().sign.look)))
                .toList();
        return new Boxes.Box(
                "", member.name(), "", Look.PLAIN, List.of(new Boxes.Shelf("", OptionalDouble.empty(), tiles)), "");
    }

    private Stream<Fate> fates() {
        return members.stream()
                .flatMap(member -> member.partitions().stream())
                .map(Held::fate)
                .distinct()
                .sorted();
    }
}
