package org.partitionlab.cluster.internal.compat;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One batch of records in a file of Kafka's: a segment or a snapshot.
 *
 * @param size its bytes in the file
 * @param control whether its records are Kafka's own bookkeeping
 * @param epoch that of the leader which wrote it
 * @param transaction the id of the producer in whose transaction it is, if it is in one
 * @param decoder gives its records, which many readers do not need. In a metadata log their offsets have no gaps, and
 * end at {@code lastOffset}
 */
record LogBatch(
        long lastOffset,
        Instant time,
        int size,
        boolean control,
        int epoch,
        OptionalLong transaction,
        Supplier<List<Stored>> decoder) {
    static final int ABORT = 0;
    static final int LEADER_CHANGE = 2;

    record Stored(
            long offset, @Nullable ByteBuffer key, @Nullable ByteBuffer value) {}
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
        private final Method partitionLeaderEpoch = method("RecordBatch", "partitionLeaderEpoch");
        private final Method isTransactional = method("RecordBatch", "isTransactional");
        private final Method producerId = method("RecordBatch", "producerId");
        private final Method offset = method("Record", "offset");
        private final Method hasKey = method("Record", "hasKey");
        private final Method key = method("Record", "key");
        private final Method hasValue = method("Record", "hasValue");
        private final Method value = method("Record", "value");

        /** All whole batches of a file. */
        List<LogBatch> readAll(Path file) throws IOException {
            List<LogBatch> all = new ArrayList<>();
            forEach(file, all::add);
            return all;
        }

        /** The same, with only a few in memory at a time. */
        void forEach(Path file, Consumer<LogBatch> action) throws IOException {
            long read = 0;
            for (List<LogBatch> some = read(file, 0); !some.isEmpty(); some = read(file, read)) {
                some.forEach(action);
                read += some.stream().mapToLong(LogBatch::size).sum();
            }
        }

        /** The next few from this position on. None, if no whole batch follows. */
        List<LogBatch> read(Path file, long position) throws IOException {
            ByteBuffer bytes;
            try (InputStream in = Files.newInputStream(file)) {
                in.skipNBytes(position);
                bytes = ByteBuffer.wrap(in.readNBytes(MOST_BYTES));
            }
            List<LogBatch> read = new ArrayList<>();
            for (Object batch : (Iterable<?>) call(batches, call(readableRecords, null, bytes))) {
                read.add(new LogBatch(
                        (long) call(lastOffset, batch),
                        Instant.ofEpochMilli((long) call(maxTimestamp, batch)),
                        (int) call(sizeInBytes, batch),
                        (boolean) call(isControlBatch, batch),
                        (int) call(partitionLeaderEpoch, batch),
                        (boolean) call(isTransactional, batch)
                                ? OptionalLong.of((long) call(producerId, batch))
                                : OptionalLong.empty(),
                        () -> recordsOf((Iterable<?>) batch)));
            }
            return read;
        }

        private List<Stored> recordsOf(Iterable<?> batch) {
            List<Stored> records = new ArrayList<>();
            batch.forEach(record -> records.add(new Stored(
                    (long) call(offset, record),
                    (boolean) call(hasKey, record) ? (ByteBuffer) call(key, record) : null,
                    (boolean) call(hasValue, record) ? (ByteBuffer) call(value, record) : null)));
            return records;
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

    List<Stored> records() {
        return decoder.get();
    }

    /** A control record's key has a version, and then its type. */
    boolean isControl(int type) {
        List<Stored> records = control ? records() : List.of();
        ByteBuffer key = records.isEmpty() ? null : records.get(0).key();
        return key != null && key.getShort(key.position() + Short.BYTES) == type;
    }

    /** Of a metadata log, where each record has one. */
    List<ByteBuffer> values() {
        return valuesFrom(0);
    }

    /** The values at this offset and after it. */
    List<ByteBuffer> valuesFrom(long offset) {
        return records().stream()
                .filter(record -> record.offset() >= offset)
                .map(record -> requireNonNull(record.value()))
                .toList();
    }
}
