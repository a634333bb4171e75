package org.partitionlab.cluster.internal.bridge;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One Kafka release, as something that runs nodes. */
public interface NodeHost {

    /** The version that is really loaded. */
    String version();

    /** Throws what Kafka throws for settings that it would not start with. */
    void validate(Map<String, String> settings);

    /** Begins to start a node. With no {@code format}, its storage must have been formatted before. */
    NodeRun start(String name, Map<String, String> settings, Path folder, @Nullable Format format);

    /** What {@code kafka-storage.sh format} is given, beside the node's settings. */
    record Format(String clusterId, List<String> options) {}

    /** Lets go of what Kafka still holds of these directories. Call it once all of a cluster's brokers have stopped. */
    void forget(List<String> logDirs);

    /** A record of the metadata log, in a form that an older release can read too. */
    MetadataJson describe(ByteBuffer record);
}
