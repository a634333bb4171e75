package org.partitionlab.course.internal.battery;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.internal.battery.Act.Deed;
import org.partitionlab.course.internal.battery.Act.Step;
import org.partitionlab.course.internal.judge.Change;
import org.partitionlab.course.internal.judge.Setting;
import org.partitionlab.course.internal.judge.State;
import org.partitionlab.support.internal.InternalTopics;

/** What a careful operator may do besides any task. Other tools and smaller steps are each exercise's right answers. */
final class HarmlessActs {
    private static final String SCRATCH = "scratch";
    private static final String ALWAYS = "a running broker";
    private static final String RECORDS = "a topic with records";
    private static final String HEALTHY = "a healthy partition";

    static final List<Act> ALL = List.of(
            harmless(
                    "describe the cluster",
                    ALWAYS,
                    at -> Stream.of(List.of(
                            look("kafka-topics.sh --describe"),
                            look("kafka-configs.sh --describe --entity-type topics"),
                            look("kafka-reassign-partitions.sh --list"),
                            look("kafka-consumer-groups.sh --list")))),
            harmless(
                    "read a partition",
                    RECORDS,
                    at -> at.partitionsWithRecords()
                            .map(partition ->
                                    List.of(look("kafka-console-consumer.sh --max-messages 1 --offset earliest --topic "
                                            + partition.topic() + " --partition " + partition.partition())))),
            harmless(
                    "read with a group of one's own",
                    RECORDS,
                    at -> at.partitionsWithRecords().map(partition -> List.of(consume(at, partition)))),
            harmless(
                    "reset and delete a group of one's own",
                    RECORDS,
                    at -> at.partitionsWithRecords()
                            .map(partition -> List.of(
                                    consume(at, partition),
                                    commit(
                                            "--reset-offsets --to-earliest --execute --topic " + partition.topic(),
                                            partition,
                                            OptionalLong.of(0)),
                                    commit("--delete", partition, OptionalLong.empty())))),
            harmless(
                    "dry-run a reset of somebody's group",
                    "a group",
                    at -> at.run().evidence.given().offsets().keySet().stream()
                            .map(group -> List.of(look("kafka-consumer-groups.sh --reset-offsets"
                                    + " --to-latest --all-topics --dry-run --group " + group)))),
            harmless(
                    "have a command refused",
                    "a topic",
                    at -> at.topics()
                            .map(topic -> List.of(new Step(
                                    hands -> hands.bench().run("kafka-topics.sh --create --topic " + topic, ""),
                                    draft -> {})))),
            harmless("try things on a scratch topic", ALWAYS, at -> at.brokers().map(HarmlessActs::scratch)),
            harmless(
                    "rehearse a move on a scratch topic",
                    "two running brokers",
                    at -> at.brokers()
                            .skip(1)
                            .map(id -> List.of(
                                    PartitionActs.create(
                                            SCRATCH, at.brokers().findFirst().orElseThrow()),
                                    PartitionActs.reassign(new TopicPartition(SCRATCH, 0), List.of(id)),
                                    PartitionActs.delete(SCRATCH)))),
            harmless(
                    "set a throttle and remove it",
                    ALWAYS,
                    at -> Stream.of(Setting.ofAllBrokers(SettingActs.RATE))
                            .filter(rate -> !at.state().settings().containsKey(rate))
                            .map(rate ->
                                    List.of(SettingActs.set(rate, SettingActs.FAST), SettingActs.set(rate, null)))),
            harmless(
                    "set a topic's value that applies already",
                    "a topic",
                    at -> at.topics().map(topic -> pin(at, Setting.ofTopic(topic, "unclean.leader.election.enable")))),
            harmless(
                    "set a broker's value that applies already",
                    ALWAYS,
                    at -> at.brokers().map(id -> pin(at, Setting.ofBroker(id, "log.retention.ms")))),
            harmless(
                    "execute a plan that changes nothing",
                    HEALTHY,
                    at -> at.healthyPartitions()
                            .map(partition ->
                                    List.of(PartitionActs.reassign(State.nameOf(partition), partition.replicas())))),
            harmless(
                    "run an election that changes nothing",
                    HEALTHY,
                    at -> at.healthyPartitions()
                            .filter(partition -> partition.leader() == partition.preferredLeader())
                            .map(partition -> List.of(PartitionActs.elect(State.nameOf(partition))))));

    private HarmlessActs() {}

    /** With no target to tell them apart, one deed is enough. */
    private static Act harmless(String name, String needs, Function<Situation, Stream<List<Step>>> ways) {
        return new Act(
                name,
                false,
                needs,
                at -> ways.apply(at).limit(1).map(steps -> new Deed(List.of(), Optional.empty(), steps, true)));
    }

    private static Step look(String command) {
        return Step.command(command, draft -> {});
    }

    private static List<Step> pin(Situation at, Setting setting) {
        return List.of(
                SettingActs.set(setting, at.run().effective(setting, at.state()).get(0)));
    }

    /** The first group of a cluster makes Kafka create its own topic. */
    private static Step consume(Situation at, TopicPartition partition) {
        return Step.command(
                "kafka-console-consumer.sh --from-beginning --max-messages 1 --group mine --topic " + partition.topic(),
                draft -> {
                    if (!at.run().evidence.last().topics().containsKey(InternalTopics.OFFSETS)) {
                        draft.create(
                                InternalTopics.OFFSETS, at.brokers().limit(1).toList());
                    }
                    draft.add(new Change.OffsetMoved("mine", partition, OptionalLong.empty(), OptionalLong.of(1)));
                });
    }

    private static Step commit(String options, TopicPartition partition, OptionalLong to) {
        return Step.command(
                "kafka-consumer-groups.sh --group mine " + options,
                draft -> draft.add(new Change.OffsetMoved("mine", partition, OptionalLong.of(1), to)));
    }

    private static List<Step> scratch(int broker) {
        return List.of(
                PartitionActs.create(SCRATCH, broker),
                RecordActs.write(new TopicPartition(SCRATCH, 0), 0),
                SettingActs.set(Setting.ofTopic(SCRATCH, "retention.ms"), "1"),
                PartitionActs.grow(SCRATCH, 1),
                PartitionActs.delete(SCRATCH));
    }
}
