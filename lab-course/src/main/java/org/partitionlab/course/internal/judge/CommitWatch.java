package org.partitionlab.course.internal.judge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.compat.OffsetCommit;
import org.partitionlab.course.internal.clusters.Clients;

/**
 * Finds a group's offset that an answer moved, also if it moved it back. It reads {@code __consumer_offsets}, which has
 * every commit. A coordinator has only the last, and a new one may show none until the next is written.
 */
final class CommitWatch {

    private static final String TOPIC = "__consumer_offsets";

    private final LabCluster cluster;
    private final List<String> groups;
    private final Map<Integer, Long> endsAtFirst = new HashMap<>();

    CommitWatch(LabCluster cluster, List<String> groups) {
        this.cluster = cluster;
        this.groups = groups;
        records().forEach(record -> endsAtFirst.put(record.partition(), record.offset() + 1));
    }

    Optional<String> damage() {
        Map<List<Object>, OptionalLong> atFirst = new HashMap<>();
        for (ConsumerRecord<byte[], byte[]> record : records()) {
            OffsetCommit commit = OffsetCommit.in(record.key(), record.value())
                    .filter(any -> groups.contains(any.group()))
                    .orElse(null);
            if (commit == null) {
                continue;
            }
            List<Object> key = List.of(commit.group(), commit.partition());
            OptionalLong had = atFirst.getOrDefault(key, OptionalLong.empty());
            if (record.offset() < endsAtFirst.getOrDefault(record.partition(), 0L)) {
                atFirst.put(key, commit.offset());
            } else if (!had.equals(commit.offset())) {
                return Optional.of("The group " + commit.group() + " had " + place(had) + " in " + commit.partition()
                        + ", and your answer gave it " + place(commit.offset())
                        + ". It would skip records, or read them twice."
                        + " A consumer that you start with --group also commits for that group.");
            }
        }
        return Optional.empty();
    }

    private List<ConsumerRecord<byte[], byte[]>> records() {
        return groups.isEmpty() ? List.of() : Clients.read(cluster, TOPIC, new ByteArrayDeserializer());
    }

    private static String place(OptionalLong offset) {
        return offset.isEmpty() ? "no offset" : "offset " + offset.getAsLong();
    }
}
