package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.testkit.engine.EngineExecutionResults;
import org.junit.platform.testkit.engine.EngineTestKit;

/** Runs test classes as a user would write them, and looks at how they end. */
class ExtensionOutcomesTest {

    private static EngineExecutionResults run(Class<?> tests) {
        return EngineTestKit.engine("junit-jupiter")
                .configurationParameter("junit.jupiter.execution.parallel.enabled", "true")
                .configurationParameter("junit.jupiter.execution.parallel.mode.default", "concurrent")
                .configurationParameter("junit.jupiter.execution.parallel.config.strategy", "fixed")
                .configurationParameter("junit.jupiter.execution.parallel.config.fixed.parallelism", "4")
                .selectors(DiscoverySelectors.selectClass(tests))
                .execute();
    }

    private static List<Throwable> failures(Class<?> tests) {
        return run(tests)
                .allEvents()
                .failed()
                .map(event -> event.getRequiredPayload(TestExecutionResult.class)
                        .getThrowable()
                        .orElseThrow())
                .toList();
    }

    /** Leaves a file where the broker's log directory was. */
    static void breakDisk(LabCluster cluster, int broker) throws IOException {
        Path data = Path.of(cluster.brokerSettings(broker).get("log.dirs"));
        Files.move(data, data.resolveSibling("gone"));
        Files.createFile(data);
    }

    @Test
    void aFatalBrokerErrorFailsATestThatWouldHavePassed() {
        assertThat(failures(BreaksADisk.class))
                .singleElement()
                .satisfies(failure -> assertThat(failure).hasMessageContaining("Kafka halted broker 2"));
    }

    @Test
    void aFailedTestReportsTheLayoutAndCanKeepTheData() {
        String note = failures(Fails.class).get(0).getSuppressed()[0].getMessage();
        Path kept = Path.of(note.replaceFirst("(?s).*are kept in ([^\\n]*).*", "$1"));
        try {
            LabCluster.builder().brokers(1).start().close();

            assertThat(note).contains("orders   broker 1", "p0*", "kafka.log");
            assertThat(kept.resolve("broker-1/data/orders-0")).isDirectory();
        } finally {
            DataFolder.delete(kept);
        }
    }

    @Test
    void clustersInParallelShareNeitherPortsNorOutput() {
        run(Parallel.class)
                .testEvents()
                .assertStatistics(stats -> stats.succeeded(3).failed(0));
    }

    @Test
    void oneInstanceForAllTestsGetsTheClassesCluster() {
        run(PerClass.class)
                .testEvents()
                .assertStatistics(stats -> stats.succeeded(2).failed(0));
    }

    @Test
    void misuseIsToldWhatToWrite() {
        assertThat(failures(Misused.class))
                .map(Throwable::getMessage)
                .satisfiesExactlyInAnyOrder(
                        message -> assertThat(message).contains("Write it like this: settings = \"num.partitions=3\""),
                        message -> assertThat(message).contains("Write it like this: brokerSettings = \"2:"),
                        message -> assertThat(message).contains("1 racks for 3 brokers. Write one for each"),
                        message -> assertThat(message).contains("1 to 32 brokers, not 0"));
    }

    static class BreaksADisk {
        @Test
        @EmbeddedCluster(brokers = 2)
        void ignoresTheDamage(LabCluster cluster, Admin admin) throws IOException {
            breakDisk(cluster, 2);
            admin.createTopics(List.of(new NewTopic("orders", Map.of(0, List.of(2)))));
            Waits.untilNone("the broker still runs", () -> cluster.isRunning(2) ? List.of(2) : List.of());
        }
    }

    static class Fails {
        @Test
        @EmbeddedCluster(brokers = 1, keepDataOnFailure = true)
        void fails(LabCluster cluster) {
            cluster.terminal().run("kafka-topics.sh --create --topic orders").orThrow();
            assertThat(cluster.layout().topics()).isEmpty();
        }
    }

    static class Parallel {
        private static final CyclicBarrier ALL_RUNNING = new CyclicBarrier(3);

        @ParameterizedTest
        @ValueSource(strings = {"a", "b", "c"})
        @EmbeddedCluster(brokers = 1)
        void seesOnlyItsOwnTopic(String topic, LabCluster cluster) throws Exception {
            cluster.terminal().run("kafka-topics.sh --create --topic " + topic).orThrow();
            ALL_RUNNING.await(1, TimeUnit.MINUTES);
            for (int round = 0; round < 5; round++) {
                assertThat(cluster.terminal().run("kafka-topics.sh --list").output())
                        .isEqualTo(topic + "\n");
            }
        }
    }

    @EmbeddedCluster(brokers = 1)
    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    static class PerClass {
        private final LabCluster fromConstructor;

        PerClass(LabCluster cluster) {
            fromConstructor = cluster;
        }

        @ParameterizedTest
        @ValueSource(ints = {1, 2})
        void sharesIt(int round, LabCluster cluster) {
            assertThat(cluster).isSameAs(fromConstructor);
        }
    }

    static class Misused {
        @Test
        @EmbeddedCluster(settings = "num.partitions")
        void noValue() {}

        @Test
        @EmbeddedCluster(brokerSettings = "broker.rack=a")
        void noBroker() {}

        @Test
        @EmbeddedCluster(racks = "a")
        void tooFewRacks() {}

        @Test
        @EmbeddedCluster(brokers = 0)
        void noBrokers() {}
    }
}
