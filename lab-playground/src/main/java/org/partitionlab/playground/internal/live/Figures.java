package org.partitionlab.playground.internal.live;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListConsumerGroupOffsetsSpec;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

/**
 * What the controller's log does not hold, and so is known only for the present.
 *
 * @param records by partition, from its first offset to its last
 * @param progress by {@code partition>broker}, the percentage of the leader's bytes that a new replica has
 * @param groups by name
 */
record Figures(Map<String, Long> records, Map<String, Long> progress, List<Group> groups) {
    static final Figures NONE = new Figures(Map.of(), Map.of(), List.of());

    private static final int MOST_GROUPS = 100;

    /** A consumer group. */
    record Group(String name, int coordinator, long lag, List<Member> members) {}

    /** One of its consumers, and the partitions that it reads. */
    record Member(String client, List<String> partitions) {}

    /** What a broker does not tell in time is left out. */
    static Figures read(Admin admin, Layout layout) {
        List<TopicPartition> online = layout.partitions().stream()
                .filter(partition -> partition.leader() != Partition.NO_LEADER)
                .map(partition -> new TopicPartition(partition.topic(), partition.number()))
                .toList();
        Map<TopicPartition, Long> starts = offsets(admin, online, OffsetSpec.earliest());
        Map<TopicPartition, Long> ends = offsets(admin, online, OffsetSpec.latest());
        Map<String, Long> records = new HashMap<>();
        ends.forEach((partition, end) -> records.put(partition.toString(), end - starts.getOrDefault(partition, 0L)));
        return new Figures(records, progress(admin, layout), groups(admin, ends));
    }

    private static Map<TopicPartition, Long> offsets(Admin admin, List<TopicPartition> partitions, OffsetSpec which) {
        var replies = admin.listOffsets(
                partitions.stream().collect(Collectors.toMap(partition -> partition, partition -> which)));
        Map<TopicPartition, Long> offsets = new HashMap<>();
        partitions.forEach(partition ->
                answer(replies.partitionResult(partition)).ifPresent(found -> offsets.put(partition, found.offset())));
        return offsets;
    }

    private static Map<String, Long> progress(Admin admin, Layout layout) {
        List<Partition> moving =
                layout.partitions().stream().filter(Partition::moving).toList();
        List<Integer> asked = layout.brokers().stream()
                .filter(broker -> broker.live()
                        && moving.stream()
                                .anyMatch(partition -> partition.replicas().contains(broker.id())))
                .map(Broker::id)
                .toList();
        Map<String, Long> sizes = new HashMap<>();
        admin.describeLogDirs(asked)
                .descriptions()
                .forEach((broker, reply) -> answer(reply)
                        .orElse(Map.of())
                        .values()
                        .forEach(disk -> disk.replicaInfos()
                                .forEach((partition, replica) -> sizes.put(partition + ">" + broker, replica.size()))));
        Map<String, Long> progress = new HashMap<>();
        for (Partition partition : moving) {
            long whole = sizes.getOrDefault(partition.name() + ">" + partition.leader(), 0L);
            partition.adding().stream()
                    .map(broker -> partition.name() + ">" + broker)
                    .forEach(copy ->
                            progress.put(copy, Math.min(100, 100 * sizes.getOrDefault(copy, 0L) / Math.max(1, whole))));
        }
        return progress;
    }

    @SuppressWarnings({"deprecation", "removal"}) // What replaces listConsumerGroups is not in every supported release.
    private static List<Group> groups(Admin admin, Map<TopicPartition, Long> ends) {
        List<String> names = answer(admin.listConsumerGroups().valid()).orElse(List.of()).stream()
                .map(listing -> listing.groupId())
                .sorted()
                .limit(MOST_GROUPS)
                .toList();
        if (names.isEmpty()) {
            return List.of();
        }
        var described = admin.describeConsumerGroups(names).describedGroups();
        var offsets = admin.listConsumerGroupOffsets(
                names.stream().collect(Collectors.toMap(name -> name, name -> new ListConsumerGroupOffsetsSpec())));
        return names.stream()
                .flatMap(name -> answer(requireNonNull(described.get(name))).stream())
                .map(group -> new Group(
                        group.groupId(),
                        group.coordinator().id(),
                        answer(offsets.partitionsToOffsetAndMetadata(group.groupId()))
                                .orElse(Map.of())
                                .entrySet()
                                .stream()
                                .filter(committed -> committed.getValue() != null)
                                .mapToLong(committed -> Math.max(
                                        0,
                                        ends.getOrDefault(committed.getKey(), 0L)
                                                - committed.getValue().offset()))
                                .sum(),
                        group.members().stream()
                                .map(member -> new Member(
                                        member.clientId(),
                                        member.assignment().topicPartitions().stream()
                                                .map(String::valueOf)
                                                .sorted()
                                                .toList()))
                                .sorted(Comparator.comparing(Member::client))
                                .toList()))
                .toList();
    }

    private static <T> Optional<T> answer(KafkaFuture<T> reply) {
        return reply.toCompletionStage()
                .handle((value, error) -> Optional.ofNullable(value))
                .toCompletableFuture()
                .join();
    }
}
