package org.partitionlab.planner.internal.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.planner.internal.live.ApplyBench.move;
import static org.partitionlab.planner.internal.live.ApplyGate.Verdict.ALLOWED;
import static org.partitionlab.planner.internal.live.ApplyGate.Verdict.BUSY;
import static org.partitionlab.planner.internal.live.ApplyGate.Verdict.NEEDLESS;
import static org.partitionlab.planner.internal.live.ApplyGate.Verdict.UNSAFE;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.model.LiveFacts;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.planner.internal.read.PlanText;

/**
 * Every refusal and every permission. Brokers 1 and 2 are in one rack, and 3, 4 and 6 in another each. Broker 5 is
 * down, and 6 is cordoned. Topic t has min.insync.replicas=2.
 */
class ApplyGateTest {

    private static final Partition AT_REST = Partition.of("t", 0, List.of(1, 3));
    private static final Partition TO_4 = partition(1, List.of(1, 4, 3), List.of(1, 3), List.of(4), List.of(3));
    private static final TopicPartition T_0 = new TopicPartition("t", 0);
    private static final Partition THREE = Partition.of("t", 0, List.of(1, 3, 4));

    private static Partition partition(
            int leader, List<Integer> replicas, List<Integer> isr, List<Integer> adding, List<Integer> removing) {
        return new Partition("t", 0, leader, replicas, isr, adding, removing);
    }

    /** What the gate is given. */
    private static final class Case {
        final Move[] moves;
        String name = "plan.json";
        Partition now = AT_REST;
        String logDirs = "";
        Optional<Job> earlier = Optional.empty();
        List<Job> beside = List.of();
        Map<String, Map<String, String>> settings = Map.of("t", Map.of(ClusterState.MIN_IN_SYNC, "2"));
        String topicId = "first";
        boolean clashesAllowed;
        boolean betweenDisks;
        List<String> capacity = List.of();

        Case(Move... moves) {
            this.moves = moves;
        }

        Case with(Consumer<Case> change) {
            change.accept(this);
            return this;
        }

        Case on(Partition partition) {
            return with(it -> it.now = partition);
        }

        Case named(String file) {
            return with(it -> it.name = file);
        }

        Case after(Move... plan) {
            return with(it -> it.earlier = Optional.of(job(name, plan)));
        }

        Case resumed() {
            return after(moves);
        }

        Case beside(String file, Move... plan) {
            return with(it -> it.beside = List.of(job(file, plan)));
        }

        ApplyGate.Decision decide() {
            List<Broker> brokers = IntStream.rangeClosed(1, 6)
                    .mapToObj(id -> new Broker(id, "rack" + Math.max(id, 2), id != 5))
                    .toList();
            var disks = List.of(
                    new Disk(new Disk.Id(1, "/a"), true, false, Map.of(T_0, 1_000_000L), Map.of(), null),
                    new Disk(
                            new Disk.Id(1, "/b"),
                            true,
                            false,
                            Map.of(),
                            betweenDisks ? Map.of(T_0, 1L) : Map.of(),
                            null),
                    new Disk(new Disk.Id(1, "/c"), true, true, Map.of(), Map.of(), null));
            var hidden = new TreeMap<String, SortedSet<Integer>>(Map.of("secret", new TreeSet<>()));
            var facts = new LiveFacts(Map.of("t", topicId), Map.of(), Map.of(), new TreeSet<>(Set.of(6)), hidden);
            var found = new ClusterState(
                    new Layout(brokers, List.of(now)),
                    ClusterState.Source.CLUSTER,
                    settings,
                    facts,
                    new Storage(disks, FillLimit.parse(capacity, null)),
                    Map.of(),
                    List.of());
            String json = new Plan(List.of(moves)).json();
            PlanText text = PlanText.read(
                    logDirs.isEmpty() ? json : json.replaceFirst("]}", "],\"log_dirs\":[" + logDirs + "]}"), name);
            Job fresh = new Job(JobFiles.of(Path.of(name)), Journal.of("id", text.plan()));
            return ApplyGate.decide(Jobs.of(fresh, earlier, beside, found), text, found, clashesAllowed);
        }
    }

    /** An unfinished job that found t-0 at rest. */
    private static Job job(String file, Move... plan) {
        Journal journal = Journal.of("id", new Plan(List.of(plan)));
        journal.rollback().add(Move.of(AT_REST));
        journal.topicIds().put("t", "first");
        return new Job(JobFiles.of(Path.of(file)), journal);
    }

    private static Move t(Integer... replicas) {
        return move("t", 0, replicas);
    }

    private static Case to(Integer... replicas) {
        return new Case(t(replicas));
    }

    private static Arguments row(String what, Case given, ApplyGate.Verdict verdict, String... findings) {
        return Arguments.of(Named.of(what, given), verdict, List.of(findings));
    }

    static Stream<Arguments> refusals() {
        Partition offline = partition(Partition.NO_LEADER, List.of(5), List.of(5), List.of(), List.of());
        Partition lagging = partition(1, List.of(1, 3, 4), List.of(1, 3), List.of(), List.of());
        return Stream.of(
                row("a stranger's move", to(3, 4).on(TO_4), BUSY, "running for t-0. Wait for it, or cancel it"),
                row("another job's move", to(3, 4).on(TO_4).beside("x.json", t(1, 4)), BUSY, "apply x.journal.json"),
                row("a stranger's move in a resume", to(3, 4).resumed().on(TO_4), BUSY, "Wait for it"),
                row("a broker that is down", to(1, 5), UNSAFE, "error    t-0: broker 5 is down"),
                row("a cordoned broker", to(1, 6), UNSAFE, "broker 6 is cordoned"),
                row("an unknown broker", to(1, 9), UNSAFE, "broker 9 is unknown"),
                row("a broker twice", to(1, 1), UNSAFE, "duplicate replica"),
                row("an unknown topic", new Case(move("u", 0, 1)), UNSAFE, "there is no topic u"),
                row("an unknown partition", new Case(move("t", 1, 1)), UNSAFE, "fewer partitions"),
                row("a hidden topic", new Case(move("secret", 0, 1)), UNSAFE, "cannot be described"),
                row("no leader", to(1).on(offline), UNSAFE, "acks=all fail", "no leader to copy from"),
                row("a factor below the minimum", to(1), UNSAFE, "FALLS", "t-0: the factor falls from 2 to 1, below"),
                row("an unknown minimum", to(1).with(it -> it.settings = Map.of()), UNSAFE, "FALLS", "cannot be read"),
                row("too few in sync", to(1, 4).on(lagging), UNSAFE, "FALLS", "leaves 1 in sync", "not in sync"),
                row("a needless rack clash", to(1, 2), UNSAFE, "rack clash", "without --allow-rack-clashes"),
                row("a cordoned disk", to(1, 3).with(it -> it.logDirs = "\"/c\",\"any\""), UNSAFE, "which is cordoned"),
                row("no such disk", to(1, 3).with(it -> it.logDirs = "\"/d\",\"any\""), UNSAFE, "are: /a, /b, /c"),
                row(
                        "a disk that is too small",
                        to(1, 4).with(it -> it.capacity = List.of("4=1M")),
                        UNSAFE,
                        "would end 100.0% full"),
                row(
                        "somebody's move between disks",
                        to(1, 3).with(it -> it.logDirs = "\"/a\",\"any\"").with(it -> it.betweenDisks = true),
                        BUSY,
                        "A move to another disk is running"),
                row("unread disks", to(1, 3).with(it -> it.logDirs = "\"any\",\"/a\""), UNSAFE, "cannot be read"),
                row("a mended plan's fault", to(1, 5).after(t(1, 4)), UNSAFE, "broker 5 is down"),
                row("a mended plan's clash", to(1, 2).after(t(1, 4)), UNSAFE, "rack clash", "--allow-rack-clashes"),
                row("a mended plan's slip", new Case(move("u", 0, 1)).after(t(1, 4)), UNSAFE, "no topic u"),
                row("an ended job's unsafe rollback", to(1, 5).named("rollback.json"), UNSAFE, "broker 5 is down"),
                row(
                        "another cluster's rollback",
                        new Case(move("u", 0, 1)).named("rollback.json"),
                        UNSAFE,
                        "no topic u"));
    }

    static Stream<Arguments> permissions() {
        Move deleted = move("u", 0, 1);
        Partition ledBy3 = partition(3, List.of(1, 3), List.of(1, 3), List.of(), List.of());
        Partition moved = Partition.of("t", 0, List.of(1, 4));
        String undo = "plan.rollback.json";
        return Stream.of(
                row("nothing to do", to(1, 3), NEEDLESS),
                row("the disk that it is on", to(1, 3).with(it -> it.logDirs = "\"/a\",\"any\""), NEEDLESS),
                row("nothing to do beside a job", to(1, 4).on(moved).beside("x.json", t(3, 4)), NEEDLESS),
                row("a move", to(1, 4), ALLOWED),
                row("another disk", to(1, 3).with(it -> it.logDirs = "\"/b\",\"any\""), ALLOWED),
                row(
                        "a resume with no room",
                        to(1, 4).resumed().with(it -> it.capacity = List.of("4=1M")),
                        ALLOWED,
                        "past --max-fill"),
                row("only an election", to(1, 3).on(ledBy3), ALLOWED),
                row("a higher factor", to(1, 3, 4), ALLOWED, "changes from 2 to 3"),
                row("a lower factor", to(1, 3).on(THREE), ALLOWED, "FALLS from 3 to 2"),
                row("a clash with the option", to(1, 2).with(it -> it.clashesAllowed = true), ALLOWED, "rack clash"),
                row("a move that is taken over", to(1, 4).on(TO_4), ALLOWED, "it is moving already"),
                row("a resume", to(1, 4).resumed().on(TO_4), ALLOWED),
                row("a resume with only the end left", to(1, 4).resumed().on(moved), ALLOWED),
                row("a resume to a dead broker", to(1, 5).resumed(), ALLOWED, "it cannot move now: broker 5 is down"),
                row("a resume with its clash", to(1, 2).resumed(), ALLOWED, "rack clash"),
                row("a resume after a stranger", to(3, 4).resumed().on(moved), ALLOWED, "has moved it to [1, 4]"),
                row("a resume after a deletion", new Case(deleted).resumed(), ALLOWED, "they were deleted: u."),
                row(
                        "a resume on a namesake",
                        to(1, 4).resumed().with(it -> it.topicId = "next"),
                        ALLOWED,
                        "deleted: t."),
                row("a mended plan", to(3, 4).after(t(1, 4)).on(TO_4), ALLOWED),
                row("a mended plan that only ends the job", to(1, 3).after(t(1, 4)), ALLOWED),
                row(
                        "a mended plan after a deletion",
                        new Case(deleted).after(deleted, t(1, 4)),
                        ALLOWED,
                        "deleted: u."),
                row(
                        "an undo by its name",
                        to(1, 3).named(undo).beside("plan.json", t(1, 4)).on(TO_4),
                        ALLOWED),
                row(
                        "an undo by its moves",
                        to(1, 3).named("x.json").beside("plan.json", t(1, 4)).on(moved),
                        ALLOWED),
                row("an undo to a dead broker", to(1, 5).named(undo).beside("plan.json", t(1, 3)), ALLOWED, "move now"),
                row("an undo with a clash", to(1, 2).named(undo).beside("plan.json", t(1, 3)), ALLOWED, "rack clash"),
                row(
                        "an undo after a stranger",
                        to(1, 3).named(undo).beside("plan.json", t(3, 4)).on(moved),
                        ALLOWED,
                        "has moved it"),
                row("a rollback with a clash", to(1, 2).named("plan.rollback-2.json"), ALLOWED, "rack clash"),
                row("a rollback after a deletion", new Case(t(1, 4), deleted).named(undo), ALLOWED, "deleted: u."));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource({"refusals", "permissions"})
    void theGateDecidesAndSaysWhy(Case given, ApplyGate.Verdict verdict, List<String> findings) {
        ApplyGate.Decision decision = given.decide();

        assertThat(decision.verdict()).as("%s", decision).isEqualTo(verdict);
        assertThat(decision.findings())
                .zipSatisfy(
                        findings,
                        (finding, part) -> assertThat(finding.toString()).contains(part));
    }
}
