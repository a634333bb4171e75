package org.partitionlab.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.partitionlab.cluster.LabCluster;

/** Runs the contenders in turn, each in a new JVM with default flags, so that noise falls on all alike. */
class StartBenchmark {
    private static final int JVMS = Integer.getInteger("jvms", 5);
    private static final int ROUNDS = 4;

    private static List<Double> inNewJvm(Contender contender) throws Exception {
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Workload.class.getName(),
                        contender.name(),
                        "" + ROUNDS)
                .redirectErrorStream(true)
                .start();
        String output = new String(jvm.getInputStream().readAllBytes(), UTF_8);
        assertThat(jvm.waitFor()).as(output).isZero();
        return Stream.of(output.replaceFirst("(?s).*RESULT ", "").strip().split(" "))
                .map(Double::valueOf)
                .toList();
    }

    private static double median(List<List<Double>> runs, int from, int to) {
        List<Double> sorted = runs.stream()
                .flatMap(run -> run.subList(from, to).stream())
                .sorted()
                .toList();
        return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
    }

    @Test
    void startCreateProduceClose() throws Exception {
        Map<Contender, List<List<Double>>> runs = new EnumMap<>(Contender.class);
        for (int jvm = 0; jvm < JVMS; jvm++) {
            for (Contender contender : Contender.values()) {
                runs.computeIfAbsent(contender, unused -> new ArrayList<>()).add(inNewJvm(contender));
            }
        }
        List<List<Double>> kit = runs.get(Contender.TEST_KIT);
        System.out.printf("Kafka %s, medians of %d JVMs, with ratios to TestKit%n", LabCluster.kafkaVersion(), JVMS);
        runs.forEach((contender, own) -> System.out.printf(
                "%-12s cold %5.2f s (%.2f)   warm %5.2f s (%.2f)   peak %4.0f MB after one cluster, %4.0f"
                        + " MB after %d%n",
                contender,
                median(own, 0, 1),
                median(own, 0, 1) / median(kit, 0, 1),
                median(own, 1, ROUNDS),
                median(own, 1, ROUNDS) / median(kit, 1, ROUNDS),
                median(own, ROUNDS + 5, ROUNDS + 6),
                median(own, ROUNDS + 6, ROUNDS + 7),
                ROUNDS));
        runs.forEach((contender, own) -> System.out.printf(
                "%-12s cold: start %.2f s, topic %.2f s, record %.2f s, close %.2f s; CPU time %.1f s%n",
                Stream.concat(
                                Stream.of(contender),
                                IntStream.range(ROUNDS, ROUNDS + 5).mapToObj(at -> median(own, at, at + 1)))
                        .toArray()));
    }
}
