package org.partitionlab.rehearsal.internal.program;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.admin.MemberDescription;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.support.internal.KafkaReply;
import org.partitionlab.support.internal.Reply;

/** Finds the group that reads a topic, and follows its members and its commits. */
public final class GroupWatch implements AutoCloseable {

    private final Admin admin;
    private final String topic;
    private final Set<String> known = new HashSet<>();
    private final ScheduledExecutorService thread;
    private volatile @Nullable String name;
    private volatile Map<Integer, Long> commits = Map.of();

    GroupWatch(LabClients clients, String topic) {
        this.topic = topic;
        admin = clients.admin();
        thread = LabClients.repeat("lab-group", Duration.ofMillis(250), () -> {
            readCommits();
            discover();
        });
    }

    /** A program that draws a new name at each start has several groups, of which the latest counts. */
    @SuppressWarnings({"deprecation", "removal"}) // What replaces listConsumerGroups is not in every supported release.
    private void discover() {
        for (var listed : KafkaReply.get(admin.listConsumerGroups().valid())) {
            String group = listed.groupId();
            if (!known.contains(group)
                    && (!commitsOf(group).isEmpty()
                            || describe(group).stream()
                                    .flatMap(found -> found.members().stream())
                                    .flatMap(member -> member.assignment().topicPartitions().stream())
                                    .anyMatch(partition -> partition.topic().equals(topic)))) {
                known.add(group);
                name = group;
            }
        }
    }

    private Optional<ConsumerGroupDescription> describe(String group) {
        return KafkaReply.of(admin.describeConsumerGroups(List.of(group)).all())
                        instanceof Reply.Value<Map<String, ConsumerGroupDescription>> all
                ? Optional.ofNullable(all.value().get(group))
                : Optional.empty();
    }

    private Map<Integer, Long> commitsOf(String group) {
        Map<Integer, Long> offsets = new HashMap<>();
        KafkaReply.get(admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata())
                .forEach((partition, commit) -> {
                    if (partition.topic().equals(topic) && commit != null) {
                        offsets.put(partition.partition(), commit.offset());
                    }
                });
        return Map.copyOf(offsets);
    }

    /** Asks Kafka now. If that fails, the last answer stays. */
    synchronized void readCommits() {
        try {
            String group = name;
            commits = group == null ? Map.of() : commitsOf(group);
        } catch (KafkaException e) {
            KafkaLog.note(e);
        }
    }

    /** By partition. */
    Map<Integer, Long> commits() {
        return commits;
    }

    public boolean hasCommits() {
        return !commits.isEmpty();
    }

    public Optional<String> name() {
        return Optional.ofNullable(name);
    }

    /** As it is now. Empty if there is no group, or its coordinator does not answer. */
    public Optional<ConsumerGroupDescription> describe() {
        return name().flatMap(this::describe);
    }

    /** Their ids. Empty if there is no group, or its coordinator does not answer. */
    public Optional<Set<String>> members() {
        return describe()
                .map(group -> group.members().stream()
                        .map(MemberDescription::consumerId)
                        .collect(Collectors.toSet()));
    }

    @Override
    public void close() {
        thread.shutdownNow();
        admin.close(Duration.ZERO);
    }
}
