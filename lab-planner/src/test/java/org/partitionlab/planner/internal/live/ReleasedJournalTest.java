package org.partitionlab.planner.internal.live;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.support.internal.JsonFormat;

class ReleasedJournalTest {
    private static final Path RELEASED = Path.of("../config/released/formats");

    @Test
    void aJournalOfFormat2OpensWhole(@TempDir Path folder) throws IOException {
        Path released = RELEASED.resolve("eb953b6/plan.journal.json");

        Journal journal = Journal.read(released).orElseThrow();
        journal.write(folder.resolve("again.json"));

        assertThat(journal.rates()).containsExactly(100_000L);
        ObjectNode expected = (ObjectNode) JsonFormat.MAPPER.readTree(released.toFile());
        Stream.of("disks", "rollbackDisks", "diskThrottles").forEach(expected::putArray);
        assertThat(JsonFormat.MAPPER.readTree(folder.resolve("again.json").toFile()))
                .isEqualTo(expected.put("format", 3));
    }

    @Test
    void aJournalOfFormat1OpensWhole() throws IOException {
        Journal journal = Journal.read(RELEASED.resolve("plan.journal.json")).orElseThrow();

        assertThat(journal.clusterId()).isEqualTo("i4Bde3T1TWKUxudP7ctYTA");
        assertThat(journal.plan())
                .containsExactly(new Move("heavy", 0, List.of(2, 1)), new Move("orders", 1, List.of(3, 2)));
        assertThat(journal.rollback())
                .containsExactly(new Move("heavy", 0, List.of(1)), new Move("orders", 1, List.of(2, 1)));
        assertThat(journal.elections()).isEqualTo(journal.plan());
        assertThat(journal.topicThrottles())
                .isEqualTo(Map.of("heavy", Map.of("leader.replication.throttled.replicas", "0:3"), "orders", Map.of()));
        assertThat(journal.brokerThrottles())
                .isEqualTo(Map.of(
                        1, Map.of(), 2, Map.of("follower.replication.throttled.rate", "777000000"), 3, Map.of()));
    }
}
