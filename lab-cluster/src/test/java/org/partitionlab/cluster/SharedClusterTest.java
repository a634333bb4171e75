package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs small test classes through JUnit, and looks at the clusters that they got. */
class SharedClusterTest {

    private static final String PROPERTY = "shared.test.address";
    private static final List<LabCluster> SEEN = new CopyOnWriteArrayList<>();

    abstract static class Noting {
        @Test
        void note(LabCluster cluster) {
            SEEN.add(cluster);
        }
    }

    @EmbeddedCluster(
            brokers = 1,
            shared = true,
            settings = {"a=1", "b=2"},
            topics = "orders:3")
    static class First extends Noting {}

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    @EmbeddedCluster(
            brokers = 1,
            shared = true,
            settings = {"b=2", "a=1"},
            topics = {"orders", "returns:2:1"},
            bootstrapProperty = PROPERTY)
    static class Second extends Noting {
        private final String addressWhenBuilt = System.getProperty(PROPERTY);

        @Test
        void hasItsTopicsAndItsProperty(LabCluster cluster) {
            assertThat(addressWhenBuilt).isEqualTo(cluster.bootstrapServers());
            assertThat(cluster.layout().partitions("returns")).hasSize(2);
            assertThat(cluster.layout().partitions("orders")).hasSize(3);
        }
    }

    @EmbeddedCluster(
            brokers = 1,
            shared = true,
            settings = {"a=1", "b=2"},
            topics = "orders:4")
    static class Clashing extends Noting {}

    @EmbeddedCluster(brokers = 1, shared = true)
    static class OtherShape extends Noting {}

    @ParameterizedClass
    @ValueSource(ints = {1, 2})
    @EmbeddedCluster(brokers = 1)
    static class Parameterized extends Noting {
        @Parameter
        int number;

        @BeforeAll
        static void first(LabCluster cluster) {
            SEEN.add(cluster);
        }
    }

    private static TestExecutionSummary run(Class<?>... classes) {
        SEEN.clear();
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(Stream.of(classes)
                                        .map(DiscoverySelectors::selectClass)
                                        .toList())
                                .build(),
                        listener);
        return listener.getSummary();
    }

    @Test
    void classesOfOneShapeGetOneClusterWhichEndsWithTheRun() {
        TestExecutionSummary summary = run(First.class, OtherShape.class, Second.class, Clashing.class);

        assertThat(summary.getFailures())
                .singleElement()
                .satisfies(failure -> assertThat(failure.getException())
                        .hasMessageContaining("orders:4, but the shared cluster has orders:3:1"));
        assertThat(SEEN).hasSize(3).noneMatch(LabCluster::isOpen);
        assertThat(SEEN.get(0)).isSameAs(SEEN.get(2)).isNotSameAs(SEEN.get(1));
        assertThat(System.getProperty(PROPERTY)).isNull();
    }

    @Test
    void aParameterizedClassGetsOneCluster() {
        assertThat(run(Parameterized.class).getFailures()).isEmpty();

        assertThat(SEEN).hasSize(3).containsOnly(SEEN.get(0)).noneMatch(LabCluster::isOpen);
    }
}
