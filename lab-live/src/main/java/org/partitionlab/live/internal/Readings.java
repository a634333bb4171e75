package org.partitionlab.live.internal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.admin.ListConsumerGroupOffsetsSpec;
import org.apache.kafka.clients.admin.ListOffsetsResult;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Disk;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.InternalTopics;
import org.partitionlab.support.internal.KafkaReply;
import org.partitionlab.support.internal.Reply;

/**
 * What the brokers answered in one round of questions. Whatever they did not answer in time is absent.
 *
 * @param starts each partition's first offset
 * @param ends each partition's end offset
 * @param disks those of the brokers that have several, or that take part in a move
 * @param groups the first few, by name
 * @param groupCount how many groups there are; null unless every broker has listed its own
 */
record Readings(
        Map<TopicPartition, Long> starts,
        Map<TopicPartition, Long> ends,
        List<Disk> disks,
        List<Group> groups,
        @Nullable Integer groupCount) {
    static final Readings NONE = new Readings(Map.of(), Map.of(), List.of(), List.of(), null);

    private static final int MOST_GROUPS = 100;

    /** A group that a broker listed. A part is null if its coordinator did not tell it. */
    record Group(
            String name,
            @Nullable Integer coordinator,
            boolean rebalancing,
            @Nullable List<Member> members,
            @Nullable Map<TopicPartition, Long> commits) {}

    /** One of a group's consumers, and the partitions that it reads. */
    record Member(String id, String client, Collection<TopicPartition> partitions) {}

    @SuppressWarnings({"deprecation", "removal"}) // What replaces listConsumerGroups is not in every supported release.
    static Readings take(Admin admin, Layout layout) {
        // Kafka creates the offsets topic for the first group.
        var listed = Optional.of(admin)
                .filter(any -> layout.find(InternalTopics.OFFSETS, 0).isPresent())
                .map(Admin::listConsumerGroups);
        List<String> names = listed.flatMap(all -> answer(all.valid())).orElse(List.of()).stream()
                .map(listing -> listing.groupId())
                .sorted()
                .toList();
        // Commits are read before the ends, so that a busy group is not found beyond them.
        List<Group> groups = groups(admin, names.stream().limit(MOST_GROUPS).toList());

        List<TopicPartition> online = layout.partitions().stream()
                .filter(partition -> partition.leader() != Partition.NO_LEADER)
                .map(partition -> new TopicPartition(partition.topic(), partition.number()))
                .toList();
        ListOffsetsResult starts = ask(admin, online, OffsetSpec.earliest());
        ListOffsetsResult ends = ask(admin, online, OffsetSpec.latest());
        List<Disk> disks = disks(admin, layout);
        return new Readings(
                offsets(starts, online),
                offsets(ends, online),
                disks,
                groups,
                listed.flatMap(all -> answer(all.all())).map(Collection::size).orElse(null));
    }

    /** Whether replicas may be on their way, or a group is rebalancing. */
    boolean showMovement() {
        return !disks.isEmpty() || groups.stream().anyMatch(Group::rebalancing);
    }

    private static ListOffsetsResult ask(Admin admin, List<TopicPartition> partitions, OffsetSpec which) {
        return admin.listOffsets(partitions.stream().collect(toMap(partition -> partition, partition -> which)));
    }

    private static Map<TopicPartition, Long> offsets(ListOffsetsResult replies, List<TopicPartition> partitions) {
        Map<TopicPartition, Long> offsets = new HashMap<>();
        partitions.forEach(partition -> answer(replies.partitionResult(partition))
                .filter(found -> found.offset() >= 0)
                .ifPresent(found -> offsets.put(partition, found.offset())));
        return offsets;
    }

    private static List<Disk> disks(Admin admin, Layout layout) {
        List<Partition> moving =
                layout.partitions().stream().filter(Partition::moving).toList();
        List<Integer> asked = layout.brokers().stream()
                .filter(Broker::live)
                .map(Broker::id)
                .filter(id -> moving.stream()
                                .anyMatch(partition -> partition.replicas().contains(id))
                        || layout.surroundings().disks().stream().anyMatch(disk -> disk.broker() == id))
                .toList();
        List<Disk> disks = new ArrayList<>();
        admin.describeLogDirs(asked)
                .descriptions()
                .forEach((broker, reply) -> answer(reply).ifPresent(found -> disks.addAll(Disk.from(broker, found))));
        return disks;
    }

    private static List<Group> groups(Admin admin, List<String> names) {
        if (names.isEmpty()) {
            return List.of();
        }
        var described = admin.describeConsumerGroups(names).describedGroups();
        var offsets = admin.listConsumerGroupOffsets(
                names.stream().collect(toMap(name -> name, name -> new ListConsumerGroupOffsetsSpec())));
        return names.stream()
                .map(name -> {
                    Optional<ConsumerGroupDescription> group = answer(requireNonNull(described.get(name)));
                    return new Group(
                            name,
                            group.map(found -> found.coordinator().id()).orElse(null),
                            group.filter(Readings::isRebalancing).isPresent(),
                            group.map(Readings::members).orElse(null),
                            answer(offsets.partitionsToOffsetAndMetadata(name))
                                    .map(Readings::commits)
                                    .orElse(null));
                })
                .toList();
    }

    @SuppressWarnings({"deprecation", "removal"}) // Kafka 3.9 has only the older way to ask for a group's state.
    private static boolean isRebalancing(ConsumerGroupDescription group) {
        return group.state().name().matches(".*_REBALANCE|ASSIGNING|RECONCILING");
    }

    private static List<Member> members(ConsumerGroupDescription group) {
        return group.members().stream()
                .map(member -> new Member(
                        member.consumerId(),
                        member.clientId(),
                        member.assignment().topicPartitions()))
                .toList();
    }

    /** Kafka gives null for a partition without a commit. */
    private static Map<TopicPartition, Long> commits(Map<TopicPartition, OffsetAndMetadata> offsets) {
        return offsets.entrySet().stream()
                .filter(commit -> commit.getValue() != null)
                .collect(toMap(Map.Entry::getKey, commit -> commit.getValue().offset()));
    }

    private static <T> Optional<T> answer(KafkaFuture<T> reply) {
        return KafkaReply.of(reply) instanceof Reply.Value<T> told
                ? Optional.ofNullable(told.value())
                : Optional.empty();
    }
}
