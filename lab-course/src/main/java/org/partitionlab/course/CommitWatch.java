package org.partitionlab.course;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Watches groups' committed offsets, which the history does not hold, and remembers the first that moves. */
final class CommitWatch {

    private final Admin admin;
    private final SortedMap<String, Map<TopicPartition, OffsetAndMetadata>> atFirst = new TreeMap<>();
    private @Nullable String damage;

    CommitWatch(Admin admin, List<String> groups) {
        this.admin = admin;
        groups.forEach(group -> atFirst.put(group, commitsOf(group)));
    }

    /** Compares the offsets with those at the start. */
    synchronized void look() {
        if (damage == null) {
            damage = atFirst.entrySet().stream()
                    .flatMap(group -> moved(group.getKey(), group.getValue(), commitsOf(group.getKey())).stream())
                    .findFirst()
                    .orElse(null);
        }
    }

    synchronized Optional<String> damage() {
        return Optional.ofNullable(damage);
    }

    private Map<TopicPartition, OffsetAndMetadata> commitsOf(String group) {
        return Clients.get(admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata());
    }

    private static Optional<String> moved(
            String group, Map<TopicPartition, OffsetAndMetadata> before, Map<TopicPartition, OffsetAndMetadata> after) {
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .sorted(RecordPositions.ORDER)
                .filter(partition -> !place(before.get(partition)).equals(place(after.get(partition))))
                .findFirst()
                .map(partition -> "The group " + group + " had " + place(before.get(partition)) + " in " + partition
                        + ", and your answer gave it " + place(after.get(partition))
                        + ". It would skip records, or read them twice."
                        + " A consumer that you start with --group also commits for that group.");
    }

    private static String place(@Nullable OffsetAndMetadata commit) {
        return commit == null ? "no offset" : "offset " + commit.offset();
    }
}
