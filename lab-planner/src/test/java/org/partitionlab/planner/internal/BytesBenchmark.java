package org.partitionlab.planner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.planner.internal.solve.PlanRequest;

/**
 * Not part of the build. docs/planner-bytes.adoc has the command. {@code -DfirstSeed} and {@code -Dseeds} choose
 * others.
 */
class BytesBenchmark {

    @Test
    void fiveShapes() {
        int first = Integer.getInteger("firstSeed", 1);
        int seeds = Integer.getInteger("seeds", 5);
        for (MadeUpCluster.Shape shape : MadeUpCluster.SHAPES) {
            List<MadeUpCluster> clusters = IntStream.range(first, first + seeds)
                    .mapToObj(seed -> MadeUpCluster.of(shape, seed))
                    .toList();
            for (PlanRequest.Goal goal : List.of(Sized.COUNTS, Sized.BYTES)) {
                List<ByteScore> scores = clusters.stream()
                        .map(any -> ByteScore.of(any, any.plan(goal)))
                        .toList();
                var ratios = scores.stream().mapToDouble(ByteScore::overBound).summaryStatistics();
                System.out.printf(
                        "%-10s by %-7s in the band: %d of %d   over the bound: %.2f to %.2f   topic"
                                + " spread: %d   counts: %.0f%%   leaders moved: %d%n",
                        shape,
                        goal == Sized.BYTES ? "bytes" : "counts",
                        scores.stream().filter(ByteScore::inBand).count(),
                        seeds,
                        ratios.getMin(),
                        ratios.getMax(),
                        scores.stream().mapToInt(ByteScore::topicSpread).max().orElseThrow(),
                        100
                                * scores.stream()
                                        .mapToDouble(ByteScore::countsApart)
                                        .max()
                                        .orElseThrow(),
                        scores.stream().mapToLong(ByteScore::leadersMoved).sum());
            }
        }
    }

    @Test
    void speed() {
        MadeUpCluster large = MadeUpCluster.of(MadeUpCluster.LARGE, 1);
        MadeUpCluster unsized =
                new MadeUpCluster(large.state().withStorage(Storage.NONE), large.brokers(), large.racks());
        MadeUpCluster tenfold = MadeUpCluster.of(MadeUpCluster.LARGE.withPartitions(167_000), 1);
        double plain = seconds(unsized, Sized.COUNTS, 5);
        double counts = seconds(large, Sized.COUNTS, 5);
        double bytes = seconds(large, Sized.BYTES, 5);
        double more = seconds(tenfold, Sized.BYTES, 3);
        System.out.printf("large by counts: %.2f s without sizes, %.2f s with them%n", plain, counts);
        System.out.printf(
                "large by bytes: %.2f s, which is %.2f and %.2f times those%n", bytes, bytes / plain, bytes / counts);
        System.out.printf("Ten times the replicas by bytes: %.1f s, which is %.1f times as long%n", more, more / bytes);
        assertThat(ByteScore.of(tenfold, tenfold.plan(Sized.BYTES)).inBand()).isTrue();
    }

    /** The median. */
    private static double seconds(MadeUpCluster cluster, PlanRequest.Goal goal, int runs) {
        return Stream.generate(() -> {
                    long start = System.nanoTime();
                    assertThat(cluster.plan(goal).moves()).isNotEmpty();
                    return (System.nanoTime() - start) / 1e9;
                })
                .limit(runs)
                .sorted()
                .toList()
                .get(runs / 2);
    }
}
