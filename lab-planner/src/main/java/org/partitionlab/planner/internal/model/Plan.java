package org.partitionlab.planner.internal.model;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.JsonFormat;

/**
 * A reassignment.
 *
 * @param moves each partition at most once, in order of topic and number
 * @param disks the log directories that those entries name; any for another partition is dropped
 */
public record Plan(List<Move> moves, List<DiskWish> disks) {

    public Plan(List<Move> moves) {
        this(moves, List.of());
    }

    public Plan {
        Set<String> names =
                disks.isEmpty() ? Set.of() : moves.stream().map(Move::name).collect(Collectors.toSet());
        disks = disks.stream()
                .filter(wish -> names.contains(wish.name()))
                .sorted(DiskWish.ORDER)
                .toList();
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
        return new Plan(moves.stream().filter(test).toList(), disks);
    }

    /** The wishes are for replicas of its entries that have none yet. */
    public Plan adding(List<DiskWish> wishes) {
        return new Plan(moves, Stream.concat(disks.stream(), wishes.stream()).toList());
    }

    /** By partition name and broker. */
    public Map<String, Map<Integer, Disk.Id>> disksByName() {
        return disks.stream()
                .collect(Collectors.groupingBy(DiskWish::name, Collectors.toMap(DiskWish::broker, DiskWish::disk)));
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

    /**
     * Where the replicas are that this plan takes off their disks, on brokers that have several. A plan that names no
     * disk leaves the disks to Kafka, and so does its rollback.
     */
    public List<DiskWish> disksBefore(ClusterState before) {
        Storage storage = before.storage();
        return disks.isEmpty()
                ? List.of()
                : Workload.of(this, before).steps().stream()
                        .flatMap(step -> step.losses().stream()
                                .map(loss -> DiskWish.of(step.move().topicPartition(), loss.disk())))
                        .filter(was -> !was.path().isEmpty()
                                && storage.disksOf(was.broker()).size() > 1)
                        .toList();
    }

    /** The plan that puts the replica lists back. */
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
        Map<String, Map<Integer, Disk.Id>> named = disksByName();
        return json(
                moves,
                move -> ",\"replicas\":" + move.replicas().toString().replace(" ", "")
                        + logDirsJson(move, named.getOrDefault(move.name(), Map.of())));
    }

    private static String logDirsJson(Move move, Map<Integer, Disk.Id> named) {
        return named.isEmpty()
                ? ""
                : move.replicas().stream()
                        .map(broker -> Optional.ofNullable(named.get(broker))
                                .map(Disk.Id::path)
                                .orElse("any"))
                        .map(path -> JsonFormat.MAPPER
                                .getNodeFactory()
                                .textNode(path)
                                .toString())
                        .collect(joining(",", ",\"log_dirs\":[", "]"));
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
