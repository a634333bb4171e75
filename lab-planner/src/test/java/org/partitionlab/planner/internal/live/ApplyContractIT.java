package org.partitionlab.planner.internal.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.ReflectionSupport;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;

/**
 * Holds {@link ModelCluster} to Kafka. Each scenario runs on both, and after each command they must agree on the exit
 * status, the words, every partition's replicas, leader and ISR, the throttles and the files.
 */
@EmbeddedCluster(
        brokers = 4,
        settings = {RealStage.SHORT_MEMORY, RealStage.SMALL_FETCHES, RealStage.QUICK_RESTART})
class ApplyContractIT {

    /** Marks a scenario that needs nothing of Kafka that the others do not, and so meets it only in a long run. */
    static final String NOTHING_NEW = "nothing-new";

    static Stream<Named<Method>> scenarios() {
        return all().filter(test -> !test.getPayload().isAnnotationPresent(Tag.class));
    }

    static Stream<Named<Method>> furtherScenarios() {
        return all().filter(test -> test.getPayload().isAnnotationPresent(Tag.class));
    }

    /** The tests that need no more than a bench. */
    private static Stream<Named<Method>> all() {
        return scenariosOf(ApplyTest.class, UnfinishedApplyTest.class);
    }

    static Stream<Named<Method>> scenariosOf(Class<?>... classes) {
        return Stream.of(classes)
                .flatMap(tests -> Stream.of(tests.getDeclaredMethods()))
                .filter(test -> test.isAnnotationPresent(Test.class) && test.getParameterCount() == 1)
                .sorted(Comparator.comparing(Method::getName))
                .map(test -> Named.of(test.getName(), test));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("scenarios")
    void theModelIsSeenToDoWhatKafkaDoes(Method scenario, LabCluster cluster, @TempDir Path one, @TempDir Path other) {
        try (RealStage stage = new RealStage(cluster)) {
            assertThat(observe(scenario, new ApplyBench(new ModelCluster(), one)))
                    .isNotEmpty()
                    .containsExactlyElementsOf(observe(scenario, new ApplyBench(stage, other)));
        }
    }

    @Tag("exhaustive")
    @ParameterizedTest(name = "{0}")
    @MethodSource("furtherScenarios")
    void theyAgreeOnTheRestToo(Method scenario, LabCluster cluster, @TempDir Path one, @TempDir Path other) {
        theModelIsSeenToDoWhatKafkaDoes(scenario, cluster, one, other);
    }

    static List<Object> observe(Method scenario, ApplyBench bench) {
        ReflectionSupport.invokeMethod(scenario, ReflectionSupport.newInstance(scenario.getDeclaringClass()), bench);
        return bench.observations;
    }

    @Test
    @Tag("exhaustive")
    void twoThousandPartitionsOfOneTopicMoveUnderAThrottle(@TempDir Path folder) throws IOException {
        var builder = LabCluster.builder()
                .brokers(2)
                .setting("broker.session.timeout.ms", "60000")
                .setting("log.index.size.max.bytes", "4096");
        try (LabCluster cluster = builder.start();
                RealStage stage = new RealStage(cluster)) {
            ApplyTest.moveMany(
                    new ApplyBench(stage, folder), 2000, cluster.addBroker(Map.of("node.id", "123456789")), 250);
        }
    }
}
