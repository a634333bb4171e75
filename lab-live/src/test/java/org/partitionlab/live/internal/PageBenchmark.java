package org.partitionlab.live.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.util.Arrays;
import java.util.List;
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
    private static final int WARM_UP_ROUNDS = 2;
    private static final int ROUNDS = Integer.getInteger("rounds", 8);
    /** The JVM gets quicker as it runs. In this order, that favours neither side. */
    private static final List<Boolean> OPEN_IN_A_ROUND = List.of(true, false, false, true);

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
            double[] ratios = new double[ROUNDS];
            try (Traffic traffic = Traffic.start(cluster, "orders")) {
                for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
                    double[] seconds = new double[2];
                    for (boolean wanted : OPEN_IN_A_ROUND) {
                        // After a page is closed, the lab goes on reading for three seconds.
                        if (open.getAndSet(wanted) != wanted) {
                            cpuForRecords(traffic);
                        }
                        seconds[wanted ? 0 : 1] += cpuForRecords(traffic);
                    }
                    ratios[Math.max(0, round)] = seconds[0] / seconds[1];
                }
            }
            assertThat(asking.isDone()).isFalse();
            viewer.shutdownNow();
            Arrays.sort(ratios);
            System.out.printf(
                    "%d partitions: a median ratio of %.2f, and the middle half from %.2f to %.2f%n",
                    partitions,
                    (ratios[ROUNDS / 2] + ratios[(ROUNDS - 1) / 2]) / 2,
                    ratios[ROUNDS / 4],
                    ratios[ROUNDS - 1 - ROUNDS / 4]);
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
