package org.partitionlab.cluster.internal.compat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * One commit, as {@code __consumer_offsets} stores it.
 *
 * @param group whose it is
 * @param partition what the group reads
 * @param offset how far it has read; empty if the commit was deleted
 */
public record OffsetCommit(String group, TopicPartition partition, OptionalLong offset) {

    /** Higher versions of a key mark other kinds of record, such as a group's members. */
    private static final short LAST_KEY_VERSION = 1;

    /** Empty for a record that is no commit. In every version, a value has the offset right after its version. */
    public static Optional<OffsetCommit> in(byte[] key, byte @Nullable [] value) {
        ByteBuffer fields = ByteBuffer.wrap(key);
        if (fields.getShort() > LAST_KEY_VERSION) {
            return Optional.empty();
        }
        return Optional.of(new OffsetCommit(
                text(fields),
                new TopicPartition(text(fields), fields.getInt()),
                value == null
                        ? OptionalLong.empty()
                        : OptionalLong.of(ByteBuffer.wrap(value).getLong(Short.BYTES))));
    }

    private static String text(ByteBuffer fields) {
        byte[] bytes = new byte[fields.getShort()];
        fields.get(bytes);
        return new String(bytes, UTF_8);
    }
}
