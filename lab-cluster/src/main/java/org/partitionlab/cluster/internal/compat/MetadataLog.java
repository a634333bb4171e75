package org.partitionlab.cluster.internal.compat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.apache.kafka.common.message.SnapshotHeaderRecord;
import org.apache.kafka.common.protocol.ApiMessage;
import org.apache.kafka.common.protocol.ByteBufferAccessor;
import org.apache.kafka.metadata.MetadataRecordSerde;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.MetadataState;
import org.partitionlab.cluster.internal.bridge.NodeHost;

/**
 * Reads a controller's metadata log from its files, each time from where it last stopped.
 *
 * <p>The controller deletes its oldest segments once a snapshot covers them, which may be before the first read,
 * between two, or during one. Reading then goes on from the oldest snapshot that the remaining segments continue.
 */
public final class MetadataLog {
    /** A segment's name begins with its first offset, and a snapshot's with the first that it does not hold. */
    private static final int OFFSET_DIGITS = 20;

    private final LogBatch.Reader reader = new LogBatch.Reader();
    private Path folder;
    private MetadataReplay replay = new MetadataReplay();
    private @Nullable Path segment;
    private long position;
    private long nextOffset;
    private @Nullable NodeHost newerRelease;

    public MetadataLog(Map<String, String> controllerSettings) {
        folder = folderOf(controllerSettings);
    }

    /** Goes on in another controller's files. They have the same committed records, though not at the same places. */
    public MetadataLog at(Map<String, String> controllerSettings) {
        folder = folderOf(controllerSettings);
        return this;
    }

    /** Leaves the decoding to a newer release, since that may have written records in forms that this one lacks. */
    public void decodeWith(NodeHost newer) {
        newerRelease = newer;
    }

    static Path folderOf(Map<String, String> settings) {
        return Path.of(settings.getOrDefault("metadata.log.dir", settings.get("log.dirs")), "__cluster_metadata-0");
    }

    /**
     * Hands over the state after each batch that changed it, and each controller that was elected, up to and including
     * this offset.
     */
    public void readTo(long committed, Consumer<MetadataState> states, ObjIntConsumer<Instant> elections)
            throws IOException {
        boolean more = true;
        while (more && nextOffset <= committed) {
            try {
                more = readSome(committed, states, elections);
            } catch (NoSuchFileException e) {
                // A file that was trimmed since it was listed is not in the next listing.
                if (!Files.isDirectory(folder) || Files.isSymbolicLink(Path.of(e.getFile()))) {
                    throw e;
                }
            }
        }
    }

    /** Returns false at the log's end, and at a batch that is not committed. */
    private boolean readSome(long committed, Consumer<MetadataState> states, ObjIntConsumer<Instant> elections)
            throws IOException {
        NavigableMap<Long, Path> segments = byOffset("*.log");
        Map.Entry<Long, Path> holder = segments.floorEntry(nextOffset);
        if (holder != null && !holder.getValue().equals(segment)) {
            segment = holder.getValue();
            position = 0;
        }
        List<LogBatch> batches = holder == null ? List.of() : reader.read(holder.getValue(), position);
        if (batches.isEmpty()) {
            Long resumesAt = segments.higherKey(nextOffset);
            if (resumesAt != null) {
                skipTo(resumesAt, states);
            }
            return resumesAt != null;
        }
        for (LogBatch batch : batches) {
            if (batch.lastOffset() > committed) {
                return false;
            }
            if (!batch.control()) {
                // A snapshot may end anywhere in a segment.
                replay.apply(batch.time(), records(batch.valuesFrom(nextOffset)))
                        .ifPresent(states);
            } else if (batch.lastOffset() >= nextOffset && batch.isControl(LogBatch.LEADER_CHANGE)) {
                // The message has its version, and then the leader's id.
                ByteBuffer message = batch.values().get(0);
                elections.accept(batch.time(), message.getInt(message.position() + Short.BYTES));
            }
            position += batch.size();
            nextOffset = Math.max(nextOffset, batch.lastOffset() + 1);
        }
        return true;
    }

    private void skipTo(long offset, Consumer<MetadataState> states) throws IOException {
        Map.Entry<Long, Path> snapshot = byOffset("*.checkpoint").ceilingEntry(offset);
        if (snapshot == null) {
            throw new IOException("No segment and no snapshot in " + folder + " has the offsets " + nextOffset + " to "
                    + (offset - 1) + ".");
        }
        List<LogBatch> batches = whole(snapshot.getValue());
        var header = new SnapshotHeaderRecord(
                new ByteBufferAccessor(batches.get(0).values().get(0)), SnapshotHeaderRecord.LOWEST_SUPPORTED_VERSION);
        List<ApiMessage> records = batches.stream()
                .filter(batch -> !batch.control())
                .flatMap(batch -> records(batch.values()).stream())
                .toList();
        replay = new MetadataReplay();
        nextOffset = snapshot.getKey();
        states.accept(replay.startFrom(Instant.ofEpochMilli(header.lastContainedLogTimestamp()), records));
    }

    /** A snapshot has a control batch at each end. */
    private List<LogBatch> whole(Path snapshot) throws IOException {
        List<LogBatch> batches = reader.readAll(snapshot);
        if (batches.size() < 2 || !batches.get(batches.size() - 1).control()) {
            throw new IOException("The snapshot " + snapshot + " is cut short.");
        }
        return batches;
    }

    private NavigableMap<Long, Path> byOffset(String glob) throws IOException {
        NavigableMap<Long, Path> found = new TreeMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[0-9]".repeat(OFFSET_DIGITS) + glob)) {
            files.forEach(file ->
                    found.put(Long.parseLong(file.getFileName().toString().substring(0, OFFSET_DIGITS)), file));
        }
        return found;
    }

    private List<ApiMessage> records(List<ByteBuffer> values) {
        NodeHost newer = newerRelease;
        if (newer != null) {
            return values.stream()
                    .flatMap(bytes -> MetadataRecords.read(newer.describe(bytes)).stream())
                    .toList();
        }
        return values.stream()
                .map(bytes -> MetadataRecordSerde.INSTANCE
                        .read(new ByteBufferAccessor(bytes), bytes.remaining())
                        .message())
                .toList();
    }
}
