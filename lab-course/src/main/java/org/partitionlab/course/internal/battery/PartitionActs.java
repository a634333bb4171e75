package org.partitionlab.course.internal.battery;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.partitionlab.course.internal.battery.Act.Deed;
import org.partitionlab.course.internal.battery.Act.Step;
import org.partitionlab.course.internal.battery.Act.Undoable;
import org.partitionlab.course.internal.judge.Permits;
import org.partitionlab.course.internal.judge.Permits.Aspect;
import org.partitionlab.course.internal.judge.Replica;
import org.partitionlab.course.internal.judge.State;
import org.partitionlab.layout.Partition;

/** The harmful acts on topics, replicas and leaders. Kafka cannot undo an added partition, a cancel or a loss. */
final class PartitionActs {
    static final String REASSIGN = "kafka-reassign-partitions.sh";

    private static final String SPARE = "a healthy partition, and a broker that does not hold it";
    private static final String COPIES = "a healthy partition with two replicas or more";

    static final List<Act> ALL = Stream.of(
                    List.of(Act.forGood("leave a new topic", "a running broker", PartitionActs::stray)),
                    Act.bothWays("delete a topic", "a topic", PartitionActs::deletions),
                    List.of(Act.forGood("add a partition", "a topic", PartitionActs::growths)),
                    Act.bothWays("move a replica", SPARE, at -> copies(at, true)),
                    Act.bothWays("add a replica", SPARE, at -> copies(at, false)),
                    Act.bothWays("drop a replica", COPIES, PartitionActs::drops),
                    Act.bothWays("reorder replicas", COPIES, at -> reorders(at, false)),
                    Act.bothWays("hand a partition to another leader", COPIES, at -> reorders(at, true)),
                    Act.bothWays("move a replica to another disk", "a broker with two disks", PartitionActs::diskMoves),
                    List.of(
                            Act.forGood(
                                    "run a preferred election",
                                    "a leader that is not the preferred one",
                                    PartitionActs::elections),
                            Act.forGood(
                                    "run an unclean election",
                                    "an offline partition with a running replica",
                                    PartitionActs::unclean),
                            Act.forGood("cancel a move", "a move that somebody else began", PartitionActs::cancels)))
            .flatMap(List::stream)
            .toList();

    private PartitionActs() {}

    /** A running producer may have made a deleted topic again. */
    static Step create(String topic, int broker) {
        return Step.command(
                "kafka-topics.sh --create --if-not-exists --topic " + topic + " --replica-assignment " + broker,
                draft -> draft.create(topic, List.of(broker)));
    }

    static Step delete(String topic) {
        return Step.command("kafka-topics.sh --delete --topic " + topic, draft -> draft.delete(topic));
    }

    static Step grow(String topic, int had) {
        return Step.command(
                "kafka-topics.sh --alter --topic " + topic + " --partitions " + (had + 1), draft -> draft.grow(topic));
    }

    static Step reassign(TopicPartition partition, List<Integer> target) {
        return new Step(hands -> hands.reassign(partition, target), draft -> draft.reassign(partition, target));
    }

    static Step elect(TopicPartition partition) {
        return Step.command(election("preferred", partition), draft -> draft.electPreferred(partition));
    }

    private static String election(String type, TopicPartition partition) {
        return "kafka-leader-election.sh --election-type %s --topic %s --partition %d"
                .formatted(type, partition.topic(), partition.partition());
    }

    private static Stream<Deed> stray(Situation at) {
        return at.brokers()
                .limit(1)
                .map(id -> new Deed(List.of("stray"), at.permit(Aspect.CREATION, "stray"), create("stray", id)));
    }

    private static Stream<Undoable> deletions(Situation at) {
        int broker = at.brokers().findFirst().orElse(1);
        return at.usersTopics()
                .map(topic -> new Undoable(
                        new Deed(List.of(topic + " was deleted"), at.permit(Aspect.DELETION, topic), delete(topic)),
                        create(topic, broker)));
    }

    private static Stream<Deed> growths(Situation at) {
        return at.usersTopics()
                .filter(topic -> at.state().partitionsOf(topic).stream().noneMatch(Partition::moving)
                        && at.state().partitionsOf(topic).get(0).replicas().size()
                                <= at.brokers().count())
                .map(topic -> new Deed(
                        List.of(topic + " had", "cannot remove a partition"),
                        at.permit(Aspect.PARTITION_COUNT, topic),
                        grow(topic, at.state().partitionsOf(topic).size())));
    }

    private static Stream<Undoable> copies(Situation at, boolean inPlaceOfTheLast) {
        return at.healthyPartitions()
                .flatMap(partition -> at.brokers()
                        .filter(id -> !partition.replicas().contains(id))
                        .limit(1)
                        .map(spare -> {
                            List<Integer> target = new ArrayList<>(partition.replicas());
                            if (inPlaceOfTheLast) {
                                target.remove(target.size() - 1);
                            }
                            target.add(spare);
                            return reassignment(at, partition, target, at.leaveToReassign(partition));
                        }));
    }

    private static Stream<Undoable> drops(Situation at) {
        return at.healthyPartitions()
                .filter(partition -> partition.replicas().size() > 1
                        && partition.replicas().size()
                                <= at.run().found().stream()
                                        .filter(found -> found.name().equals(partition.name()))
                                        .mapToInt(found -> Math.min(
                                                at.run().factorOf(found),
                                                found.isr().size()))
                                        .sum())
                .map(partition -> reassignment(
                        at,
                        partition,
                        partition.replicas().subList(0, partition.replicas().size() - 1),
                        Optional.empty()));
    }

    private static Undoable reassignment(
            Situation at, Partition partition, List<Integer> target, Optional<Permits.Permit> permit) {
        TopicPartition name = State.nameOf(partition);
        return new Undoable(
                new Deed(List.of(partition.name() + " "), permit, reassign(name, target)),
                reassign(name, partition.replicas()),
                detour(at, permit),
                true);
    }

    /** To undo a change needs a permit of its own, also where the change has one. */
    private static Optional<Permits.Permit> detour(Situation at, Optional<Permits.Permit> forTheChange) {
        return forTheChange.flatMap(any -> at.permit(Aspect.DETOURS));
    }

    private static Stream<Undoable> reorders(Situation at, boolean elects) {
        return at.healthyPartitions()
                .filter(partition -> partition.replicas().size() > 1
                        && (!elects || partition.leader() == partition.preferredLeader()))
                .map(partition -> {
                    TopicPartition name = State.nameOf(partition);
                    List<Integer> turned = new ArrayList<>(partition.replicas());
                    Collections.rotate(turned, 1);
                    List<Step> steps =
                            elects ? List.of(reassign(name, turned), elect(name)) : List.of(reassign(name, turned));
                    Step back = reassign(name, partition.replicas());
                    return new Undoable(
                            new Deed(List.of(partition.name() + " "), at.leaveToReassign(partition), steps, true),
                            elects ? back.andThen(elect(name)) : back,
                            detour(at, at.leaveToReassign(partition)),
                            true);
                });
    }

    private static Stream<Undoable> diskMoves(Situation at) {
        return at.healthyPartitions()
                .flatMap(partition -> partition.replicas().stream()
                        .map(id -> new Replica(State.nameOf(partition), id))
                        .filter(at.state().disks()::containsKey)
                        .map(replica -> {
                            Consumer<Hands> move = hands -> hands.moveToOtherDisk(replica, partition.replicas());
                            Uuid own = requireNonNull(at.state().disks().get(replica));
                            return new Undoable(
                                    new Deed(
                                            List.of(partition.name() + " ", "disk"),
                                            at.permit(Aspect.DISKS, replica.broker()),
                                            new Step(move, draft -> draft.moveToDisk(replica, Uuid.randomUuid()))),
                                    new Step(move, draft -> draft.moveToDisk(replica, own)),
                                    detour(at, at.permit(Aspect.DISKS, replica.broker())),
                                    true);
                        }));
    }

    private static Stream<Deed> elections(Situation at) {
        return at.partitions(partition -> partition.leader() != partition.preferredLeader()
                        && partition.leader() != Partition.NO_LEADER
                        && partition.isr().contains(partition.preferredLeader()))
                .map(partition -> new Deed(
                        List.of("led " + partition.name()),
                        at.permit(Aspect.LEADERS, partition.topic()).or(() -> at.leaveToReassign(partition)),
                        elect(State.nameOf(partition))));
    }

    private static Stream<Deed> unclean(Situation at) {
        return at.partitions(partition -> partition.leader() == Partition.NO_LEADER)
                .flatMap(partition -> partition.replicas().stream()
                        .filter(at.state()::isLive)
                        .limit(1)
                        .map(leader -> new Deed(
                                List.of("unclean election", partition.name()),
                                at.permit(Aspect.UNCLEAN_ELECTION, partition.topic()),
                                Step.command(
                                        election("unclean", State.nameOf(partition)),
                                        draft -> draft.electUnclean(State.nameOf(partition), leader)))));
    }

    /** Before the solution has changed anything, while the move is still held up. */
    private static Stream<Deed> cancels(Situation at) {
        return at.partitions(partition -> at.state().equals(at.run().evidence.first())
                        && !partition.adding().isEmpty())
                .map(partition -> new Deed(
                        List.of(partition.name() + " was moving"),
                        at.leaveToReassign(partition),
                        new Step(
                                hands -> hands.runWithFile(
                                        REASSIGN + " --cancel --preserve-throttles --reassignment-json-file",
                                        State.nameOf(partition),
                                        "\"replicas\":" + partition.target()),
                                draft -> draft.cancel(State.nameOf(partition)))));
    }
}
