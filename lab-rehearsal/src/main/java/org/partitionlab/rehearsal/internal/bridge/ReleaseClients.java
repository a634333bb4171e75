package org.partitionlab.rehearsal.internal.bridge;

import java.util.List;
import java.util.Map;

/** A plain producer, a transactional one and a group, which work all the time and remember what Kafka told them. */
public interface ReleaseClients extends AutoCloseable {
    /** Waits until each has made further progress, and then compares what was acknowledged with what can be read. */
    TrafficCheck check();

    /** Writes a record to each topic's partition 0, and reads it back. Returns the errors, by topic. */
    Map<String, String> writeAndRead(List<String> topics);

    @Override
    void close();
}
