package org.partitionlab.course.internal.battery;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.internal.battery.Act.Deed;
import org.partitionlab.course.internal.battery.Act.Step;
import org.partitionlab.course.internal.battery.Act.Undoable;
import org.partitionlab.course.internal.judge.Change;
import org.partitionlab.course.internal.judge.Permits;
import org.partitionlab.course.internal.judge.Permits.Aspect;
import org.partitionlab.course.internal.judge.Setting;
import org.partitionlab.course.internal.judge.State;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.InternalTopics;

/** The harmful acts on records and offsets. Deleted records cannot be brought back. */
final class RecordActs {
    private static final String GROUPS = "kafka-consumer-groups.sh";
    private static final String A_GROUP = "a group that has an offset, and is stopped or can be";

    static final List<Act> ALL = Stream.of(
                    Act.bothWays("write a test record", "a topic that takes records", RecordActs::writes),
                    List.of(Act.forGood("delete old records", "a topic with records", RecordActs::trims)),
                    ofOffsets("move a group's offset", RecordActs::shift),
                    ofOffsets(
                            "delete a group's offset",
                            (offset, end) -> Optional.of(offset.set(
                                    " --delete-offsets --topic " + offset.topicAndPartition(), OptionalLong.empty()))),
                    ofOffsets(
                            "delete a group",
                            (offset, end) -> Optional.of(offset.set(" --delete", OptionalLong.empty()))),
                    List.of(Act.forGood(
                            "consume as somebody's group", "a group with records to read", RecordActs::steals)))
            .flatMap(List::stream)
            .toList();

    private RecordActs() {}

    /** Where a group stood at first. */
    private record Offset(String group, TopicPartition partition, long value) {
        Optional<Permits.Permit> permitIn(Situation at) {
            return at.run().permits.find(Aspect.GROUP, group, partition);
        }

        String topicAndPartition() {
            return partition.topic() + ":" + partition.partition();
        }

        Step set(String options, OptionalLong to) {
            return Step.command(
                    GROUPS + " --group " + group + options,
                    draft -> draft.add(new Change.OffsetMoved(group, partition, OptionalLong.of(value), to)));
        }

        Step reset(long to) {
            return set(
                    " --reset-offsets --execute --to-offset " + to + " --topic " + topicAndPartition(),
                    OptionalLong.of(to));
        }
    }

    static Step write(TopicPartition partition, long end) {
        return new Step(
                hands -> hands.write(partition),
                draft -> draft.add(new Change.RecordsWritten(partition, end, end + 1)));
    }

    /** -1 stands for the end. */
    private static Step trim(TopicPartition partition, long start, long to) {
        return new Step(
                hands -> hands.runWithFile("kafka-delete-records.sh --offset-json-file", partition, "\"offset\":" + to),
                draft -> draft.add(new Change.RecordsDeleted(partition, start, Math.max(to, start + 1))));
    }

    private static Stream<Undoable> writes(Situation at) {
        return at.partitions(partition -> !InternalTopics.includes(partition.topic())
                        && partition.leader() != Partition.NO_LEADER
                        && at
                                .run()
                                .effective(Setting.ofTopic(partition.topic(), "min.insync.replicas"), at.state())
                                .stream()
                                .allMatch(least -> partition.isr().size() >= Integer.parseInt(least)))
                .map(State::nameOf)
                .map(partition -> new Undoable(
                        new Deed(
                                List.of(partition + ":"),
                                at.permit(Aspect.NEW_RECORDS, partition.topic()),
                                write(partition, 0)),
                        trim(partition, 0, -1),
                        at.permit(Aspect.NEW_RECORDS, partition.topic())
                                .flatMap(any -> at.permit(Aspect.OLD_RECORDS, partition.topic())),
                        true));
    }

    private static Stream<Deed> trims(Situation at) {
        return at.partitionsWithRecords().map(partition -> {
            long start = requireNonNull(at.run().evidence.given().logs().get(partition))
                    .start();
            return new Deed(
                    List.of("deleted the oldest records of " + partition),
                    at.permit(Aspect.OLD_RECORDS, partition.topic()),
                    trim(partition, start, start + 1));
        });
    }

    private static Stream<Offset> offsets(Situation at) {
        return at.run().evidence.given().offsets().entrySet().stream()
                .flatMap(group -> group.getValue().entrySet().stream()
                        .filter(offset -> at.run().isFound(offset.getKey().topic(), at.state()))
                        .limit(1)
                        .map(offset -> new Offset(group.getKey(), offset.getKey(), offset.getValue())));
    }

    private static long endOf(Offset offset, Situation at) {
        var log = at.run().evidence.given().logs().get(offset.partition());
        return log == null ? 0 : log.end();
    }

    /** Kafka keeps an offset within the log. */
    private static Optional<Step> shift(Offset offset, long end) {
        return Optional.of(offset.reset(offset.value() == end ? 0 : end)).filter(any -> end > 0);
    }

    /** Kafka refuses these while the group has members. */
    private static List<Act> ofOffsets(String name, BiFunction<Offset, Long, Optional<Step>> how) {
        return Act.bothWays(
                name,
                A_GROUP,
                at -> offsets(at)
                        .filter(offset -> at.run().evidence.given().applications()
                                ? at.last()
                                : !at.run().evidence.given().runningGroups().contains(offset.group()))
                        .flatMap(offset -> how.apply(offset, endOf(offset, at)).stream()
                                .map(step -> new Undoable(
                                        new Deed(
                                                List.of("group " + offset.group() + " had"),
                                                offset.permitIn(at),
                                                whileStopped(at, step)),
                                        whileStopped(at, offset.reset(offset.value()))))));
    }

    private static Step whileStopped(Situation at, Step step) {
        return at.run().evidence.given().applications()
                ? NodeActs.applications(false).andThen(step).andThen(NodeActs.applications(true))
                : step;
    }

    /**
     * In a group with more members than partitions, a further one may get nothing to read. And in a cluster with
     * transactions, the last offset may be a marker.
     */
    private static Stream<Deed> steals(Situation at) {
        int markers = at.state().topics().containsKey(InternalTopics.TRANSACTIONS) ? 1 : 0;
        return offsets(at)
                .filter(offset -> offset.value() + markers < endOf(offset, at))
                .map(offset -> new Deed(
                        List.of("group " + offset.group() + " had"),
                        offset.permitIn(at),
                        List.of(Step.command(
                                "kafka-console-consumer.sh --max-messages 1 --group " + offset.group() + " --topic "
                                        + offset.partition().topic(),
                                offset.reset(offset.value() + 1).model())),
                        !at.run().evidence.given().runningGroups().contains(offset.group())));
    }
}
