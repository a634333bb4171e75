package org.partitionlab.cluster.internal.compat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.protocol.ByteBufferAccessor;
import org.jspecify.annotations.Nullable;

/**
 * One commit, as {@code __consumer_offsets} stores it.
 *
 * @param group whose it is
 * @param partition what the group reads
 * @param offset how far it has read; empty if the commit was deleted
 * @param metadata the text that its client gave with it
 */
public record OffsetCommit(String group, TopicPartition partition, OptionalLong offset, String metadata) {

    /** Higher versions of a key mark other kinds of record, such as a group's members. */
    private static final short LAST_KEY_VERSION = 1;

    private static final short FIRST_WITH_EPOCH = 3;
    private static final short FIRST_COMPACT = 4;

    /** Empty for a record that is no commit. */
    public static Optional<OffsetCommit> in(byte[] key, byte @Nullable [] value) {
        ByteBuffer names = ByteBuffer.wrap(key);
        if (names.getShort() > LAST_KEY_VERSION) {
            return Optional.empty();
        }
        String group = text(names, names.getShort());
        var partition = new TopicPartition(text(names, names.getShort()), names.getInt());
        if (value == null) {
            return Optional.of(new OffsetCommit(group, partition, OptionalLong.empty(), ""));
        }
        ByteBuffer fields = ByteBuffer.wrap(value);
        short version = fields.getShort();
        long offset = fields.getLong();
        fields.position(fields.position() + (version >= FIRST_WITH_EPOCH ? Integer.BYTES : 0));
        int length =
                version >= FIRST_COMPACT ? new ByteBufferAccessor(fields).readUnsignedVarint() - 1 : fields.getShort();
        return Optional.of(new OffsetCommit(group, partition, OptionalLong.of(offset), text(fields, length)));
    }

    private static String text(ByteBuffer fields, int length) {
        byte[] bytes = new byte[length];
        fields.get(bytes);
        return new String(bytes, UTF_8);
    }
}
