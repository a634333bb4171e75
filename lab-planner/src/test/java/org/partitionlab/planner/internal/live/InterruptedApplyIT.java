package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;

/** A few of {@link InterruptedApplyTest}'s sequences on a real cluster. {@code -Dseeds=200} tries so many. */
@EmbeddedCluster(brokers = 4, settings = RealStage.QUICK_RESTART)
class InterruptedApplyIT {

    private static int requests;

    @BeforeAll
    static void count(LabCluster cluster, @TempDir Path folder) throws IOException {
        try (RealStage stage = new RealStage(cluster)) {
            requests = InterruptedApplyTest.requestsOn(new ApplyBench(stage, folder));
        }
    }

    static IntStream seeds() {
        Integer count = Integer.getInteger("seeds");
        int first = Integer.getInteger("firstSeed", 0);
        return count == null ? IntStream.of(31, 53, 75) : IntStream.range(first, first + count);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void oneCommandEndsTheJobLeavesNoThrottleAndLosesNoRecord(int seed, LabCluster cluster, @TempDir Path folder)
            throws IOException {
        try (RealStage stage = new RealStage(cluster)) {
            InterruptedApplyTest.play(new ApplyBench(stage, folder), seed, requests);
        }
    }
}
