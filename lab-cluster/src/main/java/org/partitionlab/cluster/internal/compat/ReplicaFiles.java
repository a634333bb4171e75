package org.partitionlab.cluster.internal.compat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.Folders;

/** Reads a replica's log from its files. No broker tells of a follower's log, or of a partition that is offline. */
public final class ReplicaFiles {
    private static final int OFFSET_DIGITS = 20;

    private ReplicaFiles() {}

    /** The first offset, and the one that the next record gets. */
    public record Span(long start, long end) {}

    /** What an offset holds. */
    public enum Kind {
        RECORD,
        IN_AN_OPEN_TRANSACTION,
        ABORTED,
        COMMIT_MARKER,
        ABORT_MARKER
    }

    /** One record, with the epoch of the leader that wrote it. */
    public record Entry(
            long offset,
            int epoch,
            Kind kind,
            @Nullable String key,
            @Nullable String value) {}

    /** All that a small log holds, in order. It must be at rest. */
    public static List<Entry> entriesOf(Map<String, String> brokerSettings, TopicPartition partition) {
        List<LogBatch> batches = new ArrayList<>();
        try {
            for (String logDir : KafkaProcess.logDirsIn(brokerSettings)) {
                for (Path segment : segments(logDir, partition)) {
                    batches.addAll(new LogBatch.Reader().readAll(segment));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the log of " + partition + ": " + e, e);
        }
        // From the end, since a transaction's marker comes after its records.
        Collections.reverse(batches);
        Map<OptionalLong, Kind> outcomes = new HashMap<>(Map.of(OptionalLong.empty(), Kind.RECORD));
        List<Entry> entries = new ArrayList<>();
        for (LogBatch batch : batches) {
            boolean aborts = batch.isControl(LogBatch.ABORT);
            if (batch.control()) {
                outcomes.put(batch.transaction(), aborts ? Kind.ABORTED : Kind.RECORD);
            }
            Kind kind = batch.control()
                    ? aborts ? Kind.ABORT_MARKER : Kind.COMMIT_MARKER
                    : outcomes.getOrDefault(batch.transaction(), Kind.IN_AN_OPEN_TRANSACTION);
            batch.records()
                    .forEach(record -> entries.add(
                            new Entry(record.offset(), batch.epoch(), kind, text(record.key()), text(record.value()))));
        }
        entries.sort(Comparator.comparingLong(Entry::offset));
        return entries;
    }

    private static @Nullable String text(@Nullable ByteBuffer bytes) {
        return bytes == null ? null : UTF_8.decode(bytes.duplicate()).toString();
    }

    private static List<Path> segments(String logDir, TopicPartition partition) throws IOException {
        return Folders.entries(Path.of(logDir, partition.toString()))
                .filter(file -> file.toString().endsWith(".log"))
                .toList();
    }

    /** None if the broker with these settings has no such log. The log must be at rest. */
    public static Optional<Span> spanOf(Map<String, String> brokerSettings, TopicPartition partition) {
        try {
            for (String logDir : KafkaProcess.logDirsIn(brokerSettings)) {
                List<Path> segments = segments(logDir, partition);
                if (!segments.isEmpty()) {
                    long start = Math.max(firstOffsetOf(segments.get(0)), trimmedTo(Path.of(logDir), partition));
                    return Optional.of(new Span(start, endOf(segments.get(segments.size() - 1))));
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the log of " + partition + ": " + e, e);
        }
    }

    private static long firstOffsetOf(Path segment) {
        return Long.parseLong(segment.getFileName().toString().substring(0, OFFSET_DIGITS));
    }

    /** Kafka notes a start that lies within a segment in this file, as a line {@code TOPIC PARTITION OFFSET}. */
    private static long trimmedTo(Path logDir, TopicPartition partition) throws IOException {
        Path file = logDir.resolve("log-start-offset-checkpoint");
        String start = partition.topic() + " " + partition.partition() + " ";
        return (Files.exists(file) ? Files.readAllLines(file) : List.<String>of())
                .stream()
                        .filter(line -> line.startsWith(start))
                        .mapToLong(line -> Long.parseLong(line.substring(start.length())))
                        .findFirst()
                        .orElse(0);
    }

    private static long endOf(Path segment) throws IOException {
        AtomicLong end = new AtomicLong(firstOffsetOf(segment));
        new LogBatch.Reader().forEach(segment, batch -> end.set(batch.lastOffset() + 1));
        return end.get();
    }
}
