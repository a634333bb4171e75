package org.partitionlab.live.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.Traffic;

/** What an open page costs: the JVM's CPU time with a page that asks as the browser does, and without, in turn. */
class PageBenchmark {
    private static final int TURNS = 5;

    private static double cpuSeconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
    }

    private static double cpuForRecords(Traffic traffic) {
        double before = cpuSeconds();
        traffic.awaitAcknowledged(600);
        return cpuSeconds() - before;
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 1000})
    void withAPageAndWithout(int partitions) throws Exception {
        try (LivePage page = new LivePage(0);
                LabCluster cluster = LabCluster.builder()
                        .setting("broker.session.timeout.ms", "30000")
                        .start()) {
            cluster.terminal()
                    .run("kafka-topics.sh --create --topic orders --partitions " + partitions)
                    .orThrow();
            page.follow("", () -> new LivePage.Subject(cluster, false));
            URL news = URI.create(page.address() + "news//0").toURL();
            AtomicBoolean open = new AtomicBoolean();
            ScheduledExecutorService viewer = Executors.newSingleThreadScheduledExecutor();
            var asking = viewer.scheduleWithFixedDelay(() -> ask(news, open.get()), 0, 250, TimeUnit.MILLISECONDS);
            double[] seconds = new double[2];
            try (Traffic traffic = Traffic.start(cluster, "orders")) {
                // The first turn warms up. After a page is closed, the lab goes on reading for three seconds.
                for (int turn = 0; turn <= 2 * TURNS + 1; turn++) {
                    open.set(turn % 2 == 0);
                    cpuForRecords(traffic);
                    double used = cpuForRecords(traffic);
                    seconds[turn % 2] += turn < 2 ? 0 : used;
                }
            }
            assertThat(asking.isDone()).isFalse();
            viewer.shutdownNow();
            System.out.printf(
                    "%d partitions: %.1f s of CPU against %.1f s, a ratio of %.2f%n",
                    partitions, seconds[0], seconds[1], seconds[0] / seconds[1]);
        }
    }

    private static void ask(URL news, boolean open) {
        try (InputStream in = open ? news.openStream() : InputStream.nullInputStream()) {
            in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
