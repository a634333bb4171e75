package org.partitionlab.planner.internal.solve;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Each broker's fair part of some partitions' bytes or replicas, as far as the racks allow. Where every partition has
 * one replica in each rack, for example, a rack of two brokers holds as much as a rack of three.
 */
final class FairShares {
    private final PlacementProblem problem;
    private final double[] weights;
    private final double[] zoneWeights;
    private final int[] zoneSizes;

    /** {@code weights} has a positive number for each broker. */
    FairShares(PlacementProblem problem, double[] weights) {
        this.problem = problem;
        this.weights = weights;
        zoneWeights = new double[problem.zones()];
        zoneSizes = new int[problem.zones()];
        for (int broker = 0; broker < weights.length; broker++) {
            zoneWeights[problem.zoneOf(broker)] += weights[broker];
            zoneSizes[problem.zoneOf(broker)]++;
        }
    }

    /** By weight alone. */
    double[] ideal(double total) {
        double sum = Arrays.stream(weights).sum();
        return Arrays.stream(weights).map(weight -> total * weight / sum).toArray();
    }

    /**
     * For the partitions from {@code first} up to {@code end}.
     *
     * @param amount what one replica of a partition counts for
     * @param fixed for each broker, what it has beside them
     */
    double[] of(int first, int end, IntToLongFunction amount, long[] fixed) {
        int zones = zoneSizes.length;
        double[] least = new double[zones];
        for (int broker = 0; broker < fixed.length; broker++) {
            least[problem.zoneOf(broker)] += (double) fixed[broker];
        }
        double[] most = least.clone();
        double total = Arrays.stream(least).sum();
        Map<Integer, Long> byFactor = new TreeMap<>();
        IntStream.range(first, end)
                .forEach(index -> byFactor.merge(problem.factors[index], amount.applyAsLong(index), Long::sum));
        for (Map.Entry<Integer, Long> same : byFactor.entrySet()) {
            int factor = same.getKey();
            double sum = (double) same.getValue();
            total += factor * sum;
            for (int zone = 0; zone < zones; zone++) {
                least[zone] += factor >= zones ? sum : 0;
                most[zone] += sum * Math.min(zoneSizes[zone], Math.max(1, factor - zones + 1));
            }
        }
        double level = levelOf(total, least, most);
        return IntStream.range(0, weights.length)
                .mapToDouble(broker -> {
                    int zone = problem.zoneOf(broker);
                    return held(zone, level, least, most) * weights[broker] / zoneWeights[zone];
                })
                .toArray();
    }

    private double held(int zone, double level, double[] least, double[] most) {
        return Math.max(least[zone], Math.min(most[zone], level * zoneWeights[zone]));
    }

    /** As water finds its level: what each unit of weight gets in the zones that are neither full nor held up. */
    private double levelOf(double total, double[] least, double[] most) {
        double even = total / Arrays.stream(zoneWeights).sum();
        if (IntStream.range(0, least.length)
                .allMatch(zone -> held(zone, even, least, most) == even * zoneWeights[zone])) {
            return even;
        }
        double low = 0;
        double high = total / Arrays.stream(zoneWeights).min().orElseThrow();
        for (int halving = 0; halving < 60; halving++) {
            double level = (low + high) / 2;
            double sum = 0;
            for (int zone = 0; zone < least.length; zone++) {
                sum += held(zone, level, least, most);
            }
            low = sum < total ? level : low;
            high = sum < total ? high : level;
        }
        return high;
    }
}
