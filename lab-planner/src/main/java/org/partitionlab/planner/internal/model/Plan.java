package org.partitionlab.planner.internal.model;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

/** A reassignment: each partition at most once, in order of topic and number. */
public record Plan(List<Move> moves) {

    public Plan {
        moves = moves.stream()
                .sorted(Comparator.comparing(Move::topic).thenComparingInt(Move::partition))
                .toList();
    }

    public Map<String, Move> byName() {
        return moves.stream().collect(Collectors.toMap(Move::name, move -> move));
    }

    public List<String> topics() {
        return moves.stream().map(Move::topic).distinct().toList();
    }

    public List<String> names() {
        return moves.stream().map(Move::name).toList();
    }

    public Plan where(Predicate<Move> test) {
        return new Plan(moves.stream().filter(test).toList());
    }

    /** The test is also given each entry's partition. An entry that the layout lacks is left out. */
    public Plan where(Layout layout, BiPredicate<Move, Partition> test) {
        return where(move -> layout.find(move.topic(), move.partition())
                .filter(was -> test.test(move, was))
                .isPresent());
    }

    /** Without the entries that name a partition as it already is, or one that the layout lacks. */
    public Plan changesTo(Layout layout) {
        return where(layout, (move, was) -> !was.replicas().equals(move.replicas()));
    }

    /** The plan that undoes this one. */
    public Plan rollback(Layout before) {
        return new Plan(moves.stream()
                .map(move -> Move.of(before.partition(move.topic(), move.partition())))
                .toList());
    }

    /** The layout once the moves and their {@link #elections} are done. */
    public Layout appliedTo(Layout before) {
        Map<String, Move> byName = byName();
        List<Partition> partitions = new ArrayList<>();
        for (Partition was : before.partitions()) {
            Move move = byName.get(was.name());
            if (move == null) {
                partitions.add(was);
            } else {
                List<Integer> replicas = move.replicas();
                boolean sameLeader = was.leader() == Partition.NO_LEADER
                        || (replicas.contains(was.leader()) && !needsElection(move, was));
                int leader = sameLeader ? was.leader() : replicas.get(0);
                partitions.add(new Partition(
                        was.topic(), was.number(), leader, replicas, move.inSyncAfter(was), List.of(), List.of()));
            }
        }
        return new Layout(before.brokers(), partitions);
    }

    /** The entries that need a preferred election, which a reassignment does not run. Their list may be unchanged. */
    public List<Move> elections(Layout before) {
        return where(before, Plan::needsElection).moves();
    }

    /**
     * Whether the present leader would stay, though it is not first. An election that the plan did not cause is left
     * out while it would fail, which is while the preferred leader is out of sync.
     */
    public static boolean needsElection(Move move, Partition was) {
        int preferred = move.replicas().get(0);
        return preferred != was.leader()
                && move.replicas().contains(was.leader())
                && (preferred != was.preferredLeader() || was.isr().contains(preferred));
    }

    /** As {@code kafka-reassign-partitions.sh} reads it, with a line for each partition. */
    public String json() {
        return json(moves, move -> ",\"replicas\":" + move.replicas().toString().replace(" ", ""));
    }

    /** As {@code kafka-leader-election.sh --path-to-json-file} reads it. */
    public String electionJson(Layout before) {
        return json(elections(before), move -> "");
    }

    // A topic's name needs no escaping: the readers let only Kafka's legal characters through.
    private static String json(List<Move> moves, Function<Move, String> rest) {
        return moves.stream()
                .map(move -> "\n  {\"topic\":\"" + move.topic() + "\",\"partition\":" + move.partition()
                        + rest.apply(move) + "}")
                .collect(joining(",", "{\"version\":1,\"partitions\":[", moves.isEmpty() ? "]}\n" : "\n]}\n"));
    }
}
