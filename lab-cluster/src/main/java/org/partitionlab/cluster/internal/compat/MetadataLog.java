package org.partitionlab.cluster.internal.compat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.common.protocol.ApiMessage;
import org.apache.kafka.common.protocol.ByteBufferAccessor;
import org.apache.kafka.metadata.MetadataRecordSerde;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.MetadataState;

/** Reads a controller's metadata log from its files, each time from where it last stopped. */
public final class MetadataLog {
    private static final String SUFFIX = ".log";

    private final Method readableRecords = method("MemoryRecords", "readableRecords", ByteBuffer.class);
    private final Method batches = method("MemoryRecords", "batches");
    private final Method lastOffset = method("RecordBatch", "lastOffset");
    private final Method maxTimestamp = method("RecordBatch", "maxTimestamp");
    private final Method sizeInBytes = method("RecordBatch", "sizeInBytes");
    private final Method isControlBatch = method("RecordBatch", "isControlBatch");
    private final Method value = method("Record", "value");

    private final Path folder;
    private final MetadataReplay replay = new MetadataReplay();
    private Path segment;
    private long position;
    private long nextOffset;

    public MetadataLog(Map<String, String> controllerSettings) {
        folder = Path.of(
                controllerSettings.getOrDefault("metadata.log.dir", controllerSettings.get("log.dirs")),
                "__cluster_metadata-0");
        segment = segmentAt(0);
    }

    /** Hands over the state after each batch that changed it, up to and including this offset. */
    public void readTo(long committed, Consumer<MetadataState> states) throws IOException {
        while (nextOffset <= committed) {
            long before = nextOffset;
            if (!readSome(committed, states)) {
                return;
            }
            if (nextOffset == before) {
                throw new NoSuchFileException(segmentAt(nextOffset).toString());
            }
        }
    }

    /** The same, for all that is written. With one controller, that is also committed a moment later. */
    public void readAll(Consumer<MetadataState> states) throws IOException {
        long before;
        do {
            before = nextOffset;
            readSome(Long.MAX_VALUE, states);
        } while (nextOffset > before);
    }

    /** Reads what one segment has. Returns false if it stopped at a batch that is not committed. */
    private boolean readSome(long committed, Consumer<MetadataState> states) throws IOException {
        // A segment is named after its first offset.
        Path next = segmentAt(nextOffset);
        if (!next.equals(segment) && Files.exists(next)) {
            segment = next;
            position = 0;
        }

        for (Object batch : (Iterable<?>) call(batches, call(readableRecords, null, unread()))) {
            if ((long) call(lastOffset, batch) > committed) {
                return false;
            }
            if (!(boolean) call(isControlBatch, batch)) {
                replay.apply(Instant.ofEpochMilli((long) call(maxTimestamp, batch)), recordsOf(batch))
                        .ifPresent(states);
            }
            position += (int) call(sizeInBytes, batch);
            nextOffset = (long) call(lastOffset, batch) + 1;
        }
        return true;
    }

    private ByteBuffer unread() throws IOException {
        try (InputStream in = Files.newInputStream(segment)) {
            in.skipNBytes(position);
            return ByteBuffer.wrap(in.readAllBytes());
        }
    }

    private List<ApiMessage> recordsOf(Object batch) {
        List<ApiMessage> records = new ArrayList<>();
        for (Object record : (Iterable<?>) batch) {
            ByteBuffer bytes = (ByteBuffer) call(value, record);
            records.add(MetadataRecordSerde.INSTANCE
                    .read(new ByteBufferAccessor(bytes), bytes.remaining())
                    .message());
        }
        return records;
    }

    private Path segmentAt(long offset) {
        return folder.resolve(String.format(Locale.ROOT, "%020d", offset) + SUFFIX);
    }

    private static Method method(String type, String name, Class<?>... parameters) {
        Class<?> found = Reflection.firstOf(
                "org.apache.kafka.common.record.internal." + type, "org.apache.kafka.common.record." + type);
        return Reflection.attempt(() -> found.getMethod(name, parameters));
    }

    private static Object call(Method method, @Nullable Object owner, Object... arguments) {
        return Reflection.attempt(() -> method.invoke(owner, arguments));
    }
}
