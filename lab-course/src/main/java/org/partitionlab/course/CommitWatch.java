package org.partitionlab.course;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.awaitility.Awaitility;
import org.jspecify.annotations.Nullable;

/** Watches groups' committed offsets, which the history does not hold, and remembers the first that moves. */
final class CommitWatch {

    private static final Duration COORDINATOR_CATCH_UP = Duration.ofSeconds(5);

    private final Admin admin;
    private final SortedMap<String, Map<TopicPartition, OffsetAndMetadata>> atFirst = new TreeMap<>();
    private @Nullable String damage;

    CommitWatch(Admin admin, List<String> groups) {
        this.admin = admin;
        groups.forEach(group -> atFirst.put(group, commitsOf(group, commits -> !commits.isEmpty())));
    }

    /** Compares the offsets with those at the start. */
    synchronized void look() {
        if (damage == null) {
            damage = atFirst.entrySet().stream()
                    .flatMap(group -> moved(
                            group.getKey(),
                            group.getValue(),
                            commitsOf(
                                    group.getKey(),
                                    now -> now.keySet()
                                            .containsAll(group.getValue().keySet())))
                            .stream())
                    .findFirst()
                    .orElse(null);
        }
    }

    synchronized Optional<String> damage() {
        return Optional.ofNullable(damage);
    }

    /**
     * A new coordinator answers up to its high watermark, which is behind until the followers have fetched from it. So
     * an offset that is missing counts as deleted only after a while.
     */
    private Map<TopicPartition, OffsetAndMetadata> commitsOf(
            String group, Predicate<Map<TopicPartition, OffsetAndMetadata>> whole) {
        long deadline = System.nanoTime() + COORDINATOR_CATCH_UP.toNanos();
        return Awaitility.await()
                .dontCatchUncaughtExceptions()
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(20))
                .forever()
                .until(
                        () -> Clients.get(admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata()),
                        commits -> whole.test(commits) || System.nanoTime() > deadline);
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
