package org.partitionlab.shell.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.LogDirDescription;
import org.apache.kafka.clients.admin.ReplicaInfo;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.KafkaStorageException;
import org.junit.jupiter.api.Test;

class DiskTableTest {
    @Test
    void aFailedDiskAndAStoppedBrokerAreUnknownAndNotEmpty() {
        var full = new LogDirDescription(
                null, Map.of(new TopicPartition("orders", 0), new ReplicaInfo(2_500_000, 0, false)));
        var empty = new LogDirDescription(null, Map.of());
        var failed = new LogDirDescription(new KafkaStorageException(), Map.of());

        assertThat(DiskTable.of(List.of(1, 2), Map.of(2, Map.of("/a", full, "/b", empty, "/c", failed))))
                .isEqualTo("""
                        broker 1   (down)   unknown
                        broker 2   /a       2.5 MB    orders-0
                        broker 2   /b       0.0 MB
                        broker 2   /c       unknown   (offline)
                        """);
    }
}
