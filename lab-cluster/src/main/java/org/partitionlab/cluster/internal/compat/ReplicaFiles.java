package org.partitionlab.cluster.internal.compat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.support.internal.Folders;

/** Reads where a replica's log begins and ends from its files. No broker tells that of a partition that is offline. */
public final class ReplicaFiles {
    private static final int OFFSET_DIGITS = 20;

    private ReplicaFiles() {}

    /** The first offset, and the one that the next record gets. */
    public record Span(long start, long end) {}

    /** None if the broker with these settings has no such log. The log must be at rest. */
    public static Optional<Span> spanOf(Map<String, String> brokerSettings, TopicPartition partition) {
        try {
            for (String logDir : KafkaProcess.logDirsIn(brokerSettings)) {
                List<Path> segments = Folders.entries(Path.of(logDir, partition.toString()))
                        .filter(file -> file.toString().endsWith(".log"))
                        .toList();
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
        var reader = new LogBatch.Reader();
        long end = firstOffsetOf(segment);
        long read = 0;
        for (List<LogBatch> some = reader.read(segment, 0); !some.isEmpty(); some = reader.read(segment, read)) {
            end = some.get(some.size() - 1).lastOffset() + 1;
            read += some.stream().mapToLong(LogBatch::size).sum();
        }
        return end;
    }
}
