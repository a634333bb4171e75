package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.cli.internal.ApplyBench.move;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Move;

class LargeApplyIT {

    private static final int PARTITIONS = 2000;

    /** A throttled list for all of them would not fit in a setting. */
    @Test
    @EmbeddedCluster(
            brokers = 2,
            settings = {"broker.session.timeout.ms=60000", "log.index.size.max.bytes=4096"})
    void twoThousandPartitionsOfOneTopicMoveUnderAThrottle(LabCluster cluster, @TempDir Path folder)
            throws IOException {
        ApplyBench bench = new ApplyBench(cluster, folder);
        int target = cluster.addBroker(Map.of("node.id", "123456789"));
        bench.create("wide", String.join(",", Collections.nCopies(PARTITIONS, "1")));
        Path plan = bench.plan(
                "plan.json",
                IntStream.range(0, PARTITIONS)
                        .mapToObj(number -> move("wide", number, target, 2))
                        .toArray(Move[]::new));
        int first = cluster.history().size();

        bench.apply(plan, "--throttle=100M", "--max-moves=250").succeeded();

        assertThat(cluster.layout().partitions())
                .allMatch(partition -> partition.replicas().equals(List.of(target, 2)));
        assertThat(bench.throttles()).isEmpty();
        cluster.history().stream().skip(first).forEach(moment -> {
            Set<String> throttled = Set.of(moment.settings()
                    .getOrDefault(new ConfigResource(ConfigResource.Type.TOPIC, "wide"), Map.of())
                    .getOrDefault("follower.replication.throttled.replicas", "")
                    .split(","));
            assertThat(moment.layout().partitions().stream().filter(Partition::moving))
                    .hasSizeLessThanOrEqualTo(250)
                    .allMatch(partition -> throttled.contains(partition.number() + ":" + target));
        });
    }
}
