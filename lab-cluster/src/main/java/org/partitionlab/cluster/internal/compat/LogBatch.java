package org.partitionlab.cluster.internal.compat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One batch of records in a file of Kafka's: a segment or a snapshot.
 *
 * @param size its bytes in the file
 * @param control whether its records are Kafka's own bookkeeping
 * @param values its records' values; in a metadata log their offsets have no gaps, and end at {@code lastOffset}
 */
record LogBatch(long lastOffset, Instant time, int size, boolean control, List<ByteBuffer> values) {
    /** Twice the largest batch that a controller writes. A week's segment is too much to hold at once. */
    private static final int MOST_BYTES = 16 << 20;

    /** Reads with the classes of the release at hand, which has them in one of two packages. */
    static final class Reader {
        private final Method readableRecords = method("MemoryRecords", "readableRecords", ByteBuffer.class);
        private final Method batches = method("MemoryRecords", "batches");
        private final Method lastOffset = method("RecordBatch", "lastOffset");
        private final Method maxTimestamp = method("RecordBatch", "maxTimestamp");
        private final Method sizeInBytes = method("RecordBatch", "sizeInBytes");
        private final Method isControlBatch = method("RecordBatch", "isControlBatch");
        private final Method value = method("Record", "value");

        /** The next few from this position on. None, if no whole batch follows. */
        List<LogBatch> read(Path file, long position) throws IOException {
            ByteBuffer bytes;
            try (InputStream in = Files.newInputStream(file)) {
                in.skipNBytes(position);
                bytes = ByteBuffer.wrap(in.readNBytes(MOST_BYTES));
            }
            List<LogBatch> read = new ArrayList<>();
            for (Object batch : (Iterable<?>) call(batches, call(readableRecords, null, bytes))) {
                List<ByteBuffer> values = new ArrayList<>();
                ((Iterable<?>) batch).forEach(record -> values.add((ByteBuffer) call(value, record)));
                read.add(new LogBatch(
                        (long) call(lastOffset, batch),
                        Instant.ofEpochMilli((long) call(maxTimestamp, batch)),
                        (int) call(sizeInBytes, batch),
                        (boolean) call(isControlBatch, batch),
                        values));
            }
            return read;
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

    /** The values at this offset and after it. */
    List<ByteBuffer> valuesFrom(long offset) {
        int wanted = (int) Math.max(0, Math.min(values.size(), lastOffset - offset + 1));
        return values.subList(values.size() - wanted, values.size());
    }
}
