package org.partitionlab.course.internal.judge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.compat.OffsetCommit;
import org.partitionlab.cluster.internal.compat.ReplicaFiles;
import org.partitionlab.cluster.internal.compat.ReplicaFiles.Span;
import org.partitionlab.course.internal.clusters.Clients;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.InternalTopics;
import org.partitionlab.support.internal.KafkaReply;

/**
 * Finds what became of records and offsets, which the history does not hold. A record cannot be changed in place, so a
 * partition that begins and ends where it did has the same records. {@code __consumer_offsets} has every commit, also
 * one that was undone.
 */
final class LogWatch {

    private final LabCluster cluster;
    private final Belongings belongings;
    private final State first;
    private final Map<TopicPartition, Span> atFirst;

    /** The replicas of an offline partition differ, and any of them may become its leader. */
    private final Map<Replica, Span> offline = new HashMap<>();

    /** The last that was seen of topics which may be gone in the end. */
    private final Map<TopicPartition, Span> beforeDeletion = new TreeMap<>(State.IN_ORDER);

    LogWatch(LabCluster cluster, Belongings belongings, State first) {
        this.cluster = cluster;
        this.belongings = belongings;
        this.first = first;
        atFirst = spansIn(first);
        first.partitions().forEach((name, partition) -> {
            for (int broker : partition.replicas()) {
                if (partition.leader() == Partition.NO_LEADER
                        && cluster.brokerIds().contains(broker)) {
                    ReplicaFiles.spanOf(cluster.brokerSettings(broker), name).ifPresent(span -> {
                        offline.put(new Replica(name, broker), span);
                        atFirst.merge(
                                name,
                                span,
                                (one, other) -> new Span(
                                        Math.max(one.start(), other.start()), Math.max(one.end(), other.end())));
                    });
                }
            }
        });
    }

    /**
     * What was seen.
     *
     * @param offsets those that the groups which are not the answer's own had at first
     */
    record Seen(List<Change> changes, Map<String, Map<TopicPartition, Long>> offsets, Set<String> runningGroups) {}

    Map<TopicPartition, Span> atFirst() {
        return atFirst;
    }

    /** What is done to a topic's records before it is deleted would otherwise go with it. */
    void look(State now) {
        try {
            spansIn(now).forEach((partition, span) -> {
                if (now.hasSame(partition.topic(), first)) {
                    beforeDeletion.put(partition, span);
                }
            });
        } catch (UnknownTopicOrPartitionException deletedMeanwhile) {
            // By a client of the answer's own. What was seen before stands.
        }
    }

    Seen until(List<State> states) {
        State last = states.get(states.size() - 1);
        List<Change> changes = new ArrayList<>();
        Map<TopicPartition, Span> spans = spansIn(last);
        spans.keySet().removeIf(partition -> !last.hasSame(partition.topic(), first));
        beforeDeletion.forEach(spans::putIfAbsent);
        Set<String> read = new HashSet<>();
        spans.forEach((partition, now) -> {
            String topic = partition.topic();
            if (InternalTopics.includes(topic)) {
                return;
            }
            long start = atFirst.getOrDefault(partition, new Span(0, 0)).start();
            if (now.start() > start) {
                changes.add(new Change.RecordsDeleted(partition, start, now.start()));
            }
            Predicate<String> isTasks = belongings.tasksValues.get(topic);
            if (isTasks == null && now.end() > endAtFirst(partition, states)) {
                changes.add(new Change.RecordsWritten(partition, endAtFirst(partition, states), now.end()));
            } else if (isTasks != null && read.add(topic)) {
                changes.addAll(foreignRecords(topic, isTasks, states));
            }
        });
        // A new record that was deleted again shows as both, and its writing came first.
        changes.sort(Comparator.comparing(Change.RecordsDeleted.class::isInstance));
        return withCommits(states, changes);
    }

    private long endAtFirst(TopicPartition partition, List<State> states) {
        Span span = states.stream()
                .flatMap(state -> Stream.ofNullable(state.partitions().get(partition)))
                .map(Partition::leader)
                .filter(leader -> leader != Partition.NO_LEADER)
                .findFirst()
                .map(leader -> offline.get(new Replica(partition, leader)))
                .orElse(atFirst.get(partition));
        return span == null ? 0 : span.end();
    }

    /** The task writes each value once, so a second copy is somebody else's. */
    private List<Change> foreignRecords(String topic, Predicate<String> isTasks, List<State> states) {
        Set<String> seen = new HashSet<>();
        List<Change> foreign = new ArrayList<>();
        for (var record : Clients.read(cluster, online(topic, states), new StringDeserializer())) {
            var partition = new TopicPartition(topic, record.partition());
            boolean tasks = record.value() != null && isTasks.test(record.value()) && seen.add(record.value());
            if (!tasks && record.offset() >= endAtFirst(partition, states)) {
                foreign.add(new Change.RecordsWritten(partition, record.offset(), record.offset() + 1));
            }
        }
        return foreign;
    }

    private Seen withCommits(List<State> states, List<Change> changes) {
        Set<String> running = new HashSet<>();
        Map<String, Map<TopicPartition, Long>> found = new TreeMap<>();
        Map<List<Object>, OptionalLong> latest = new HashMap<>();
        Set<String> committedByAnswer = new HashSet<>();
        for (var record : Clients.read(cluster, online(InternalTopics.OFFSETS, states), new ByteArrayDeserializer())) {
            OffsetCommit commit = OffsetCommit.in(record.key(), record.value()).orElse(null);
            if (commit == null || belongings.answersGroups.contains(commit.group())) {
                continue;
            }
            OptionalLong was = Objects.requireNonNullElse(
                    latest.put(List.of(commit.group(), commit.partition()), commit.offset()), OptionalLong.empty());
            boolean earlier = record.offset()
                    < endAtFirst(new TopicPartition(InternalTopics.OFFSETS, record.partition()), states);
            boolean tasks = commit.metadata().equals(Belongings.TASKS_COMMIT);
            if (tasks) {
                running.add(commit.group());
            }
            if (earlier || tasks) {
                var own = found.computeIfAbsent(commit.group(), unused -> new TreeMap<>(State.IN_ORDER));
                if (earlier) {
                    own.remove(commit.partition());
                    commit.offset().ifPresent(offset -> own.put(commit.partition(), offset));
                }
            } else if (!was.equals(commit.offset())) {
                changes.add(new Change.OffsetMoved(commit.group(), commit.partition(), was, commit.offset()));
                committedByAnswer.add(commit.group());
            }
        }
        committedByAnswer.removeAll(found.keySet());
        belongings.answersGroups.addAll(committedByAnswer);
        return new Seen(changes, found, running);
    }

    private static List<TopicPartition> online(String topic, List<State> states) {
        return states.get(states.size() - 1).partitionsOf(topic).stream()
                .filter(partition -> partition.leader() != Partition.NO_LEADER)
                .map(State::nameOf)
                .toList();
    }

    private Map<TopicPartition, Span> spansIn(State state) {
        List<TopicPartition> online = state.topics().keySet().stream()
                .flatMap(topic -> online(topic, List.of(state)).stream())
                .toList();
        Map<TopicPartition, Span> spans = new TreeMap<>(State.IN_ORDER);
        if (!online.isEmpty()) {
            Map<TopicPartition, Long> ends = offsets(online, OffsetSpec.latest());
            offsets(online, OffsetSpec.earliest())
                    .forEach((partition, start) ->
                            spans.put(partition, new Span(start, requireNonNull(ends.get(partition)))));
        }
        return spans;
    }

    private Map<TopicPartition, Long> offsets(List<TopicPartition> partitions, OffsetSpec which) {
        var specs = partitions.stream().collect(Collectors.toMap(partition -> partition, partition -> which));
        return KafkaReply.get(cluster.admin().listOffsets(specs).all()).entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, found -> found.getValue().offset()));
    }
}
