package org.partitionlab.planner.internal.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.planner.internal.live.InterruptedApplyTest.Ending;

/**
 * Holds {@link ModelDisks} to Kafka, as {@link ApplyContractIT} does the rest, and interrupts real moves between
 * disks.
 */
class DiskApplyIT {

    private static LabCluster cluster;
    private static int requests;

    @BeforeAll
    static void start(@TempDir Path disks, @TempDir Path folder) throws IOException {
        cluster = RealStage.withTwoDisks(disks);
        try (RealStage stage = new RealStage(cluster)) {
            requests = InterruptedDiskApplyTest.requestsOn(new ApplyBench(stage, folder));
        }
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    static Stream<Named<Method>> scenarios() {
        return ApplyContractIT.scenariosOf(DiskApplyTest.class);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("scenarios")
    void theModelIsSeenToDoWhatKafkaDoes(Method scenario, @TempDir Path one, @TempDir Path other) {
        try (RealStage stage = new RealStage(cluster)) {
            assertThat(ApplyContractIT.observe(scenario, new ApplyBench(new ModelCluster(2), one)))
                    .isNotEmpty()
                    .containsExactlyElementsOf(ApplyContractIT.observe(scenario, new ApplyBench(stage, other)));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aJobThatIsKilledHalfwayEndsWithNoThrottle(Ending ending, @TempDir Path folder) throws IOException {
        aJobThatIsKilledAtAnyRequestEndsWithNoThrottle(requests / 2, ending, folder);
    }

    static Stream<Arguments> steps() {
        return InterruptedDiskApplyTest.everyStep(requests);
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @MethodSource("steps")
    void aJobThatIsKilledAtAnyRequestEndsWithNoThrottle(int step, Ending ending, @TempDir Path folder)
            throws IOException {
        try (RealStage stage = new RealStage(cluster)) {
            InterruptedDiskApplyTest.play(new ApplyBench(stage, folder), step, ending);
        }
    }
}
