package org.partitionlab.cluster.internal.compat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.kafka.common.metadata.MetadataJsonConverters;
import org.apache.kafka.common.metadata.MetadataRecordType;
import org.apache.kafka.common.protocol.ApiMessage;
import org.apache.kafka.common.protocol.ByteBufferAccessor;
import org.apache.kafka.metadata.MetadataRecordSerde;
import org.partitionlab.cluster.internal.bridge.MetadataJson;

/** Reads the records of a metadata log, also those of a newer release than this class was loaded with. */
public final class MetadataRecords {

    private static final ObjectMapper JSON = new ObjectMapper();

    private MetadataRecords() {}

    public static MetadataJson describe(ByteBuffer bytes) {
        var record = MetadataRecordSerde.INSTANCE.read(new ByteBufferAccessor(bytes), bytes.remaining());
        return new MetadataJson(
                record.message().apiKey(),
                record.version(),
                MetadataJsonConverters.writeJson(record.message(), record.version())
                        .toString());
    }

    /** Passes over the kinds of record and the fields that this release does not know. */
    static Optional<ApiMessage> read(MetadataJson record) {
        return Stream.of(MetadataRecordType.values())
                .filter(type -> type.id() == record.type())
                .findFirst()
                .map(type -> {
                    short version = (short)
                            Math.min(record.version(), type.newMetadataRecord().highestSupportedVersion());
                    try {
                        return MetadataJsonConverters.readJson(JSON.readTree(record.json()), type.id(), version);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
    }
}
