package org.partitionlab.planner.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.solve.PlanRequest;
import org.partitionlab.planner.internal.solve.Planner;

/**
 * A cluster whose partition sizes are heavy-tailed: log-normal by topic, with a few hot partitions. Its replicas lie
 * as KRaft places them, so their counts are even.
 */
record MadeUpCluster(ClusterState state, List<Integer> brokers, Map<Integer, String> racks) {

    private static final double MEDIAN_BYTES = 200 << 20;

    /** How many partitions a topic may have, and how common each width is. */
    private static final int[][] WIDTHS = {{1, 10}, {3, 15}, {6, 20}, {12, 20}, {24, 15}, {30, 8}, {50, 7}, {100, 5}};

    /**
     * Brokers 1 to {@code before} hold the replicas, and 1 to {@code after} are to hold them.
     *
     * @param largest the largest replica, over a broker's fair share
     * @param narrowWeight scales the topics that are too narrow to reach every broker
     * @param leastSkew the cluster is drawn again until its fullest broker has so much of the mean
     */
    record Shape(
            String name,
            int before,
            int after,
            int racks,
            int partitions,
            int factor,
            int widest,
            double largest,
            double narrowWeight,
            double leastSkew) {
        Shape withPartitions(int count) {
            return new Shape(name, before, after, racks, count, factor, widest, largest, narrowWeight, leastSkew);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static final Shape ADD_ONE = new Shape("add-one", 3, 4, 0, 120, 2, 12, 0.25, 1, 1);
    static final Shape ADD_THREE = new Shape("add-three", 6, 9, 3, 1500, 3, 100, 0.1, 1, 1);
    static final Shape DRAIN = new Shape("drain", 9, 8, 0, 1500, 3, 100, 0.1, 1, 1);
    static final Shape SKEWED = new Shape("skewed", 12, 12, 3, 3000, 3, 100, 0.1, 40, 1.25);
    static final Shape LARGE = new Shape("large", 40, 44, 4, 16_700, 3, 100, 0.1, 1, 1);
    static final List<Shape> SHAPES = List.of(ADD_ONE, ADD_THREE, DRAIN, SKEWED, LARGE);

    static MadeUpCluster of(Shape shape, int seed) {
        Random random = new Random(new SplittableRandom(31L * shape.name.hashCode() + seed).nextLong());
        Map<Partition, Long> sizes;
        do {
            sizes = draw(random, shape);
        } while (skew(sizes, shape) < shape.leastSkew);
        int all = Math.max(shape.before, shape.after);
        Map<Integer, String> racks = new TreeMap<>();
        IntStream.rangeClosed(1, shape.racks == 0 ? 0 : all)
                .forEach(id -> racks.put(id, "" + (char) ('a' + (id - 1) % shape.racks)));
        return new MadeUpCluster(
                Sized.state(sizes, all, 1, FillLimit.DEFAULT),
                IntStream.rangeClosed(1, shape.after).boxed().toList(),
                racks);
    }

    private static Map<Partition, Long> draw(Random random, Shape shape) {
        List<Integer> widths = Stream.of(WIDTHS)
                .filter(width -> width[0] <= shape.widest)
                .flatMap(width -> Collections.nCopies(width[1], width[0]).stream())
                .toList();
        List<long[]> topics = new ArrayList<>();
        for (int left = shape.partitions; left > 0; left -= topics.get(topics.size() - 1).length) {
            int width = Math.min(left, widths.get(random.nextInt(widths.size())));
            double typical = MEDIAN_BYTES
                    * Math.exp(1.5 * random.nextGaussian())
                    * (width * shape.factor < shape.before ? shape.narrowWeight : 1);
            topics.add(LongStream.generate(() -> Math.round(typical
                            * (random.nextDouble() < 0.02 ? random.nextDouble(3, 8) : 1)
                            * Math.exp(0.2 * random.nextGaussian())))
                    .limit(width)
                    .toArray());
        }
        cap(topics, shape);
        Map<Partition, Long> sizes = new LinkedHashMap<>();
        for (int topic = 0; topic < topics.size(); topic++) {
            List<List<Integer>> lists = place(random, shape, topics.get(topic).length);
            for (int number = 0; number < lists.size(); number++) {
                sizes.put(
                        Partition.of("topic%05d".formatted(topic), number, lists.get(number)),
                        topics.get(topic)[number]);
            }
        }
        return sizes;
    }

    /** Scales down each topic that has too large a partition. That lowers the fair share, so it repeats. */
    private static void cap(List<long[]> topics, Shape shape) {
        for (boolean scaled = true; scaled; ) {
            scaled = false;
            double cap = shape.largest
                    * shape.factor
                    * topics.stream().flatMapToLong(Arrays::stream).sum()
                    / shape.after;
            for (long[] sizes : topics) {
                long largest = Arrays.stream(sizes).max().orElseThrow();
                if (largest > cap) {
                    Arrays.setAll(sizes, number -> Math.round(sizes[number] * 0.98 * cap / largest));
                    scaled = true;
                }
            }
        }
    }

    /** Round robin over the racks, and over the brokers in each, shuffled after every lap. */
    private static List<List<Integer>> place(Random random, Shape shape, int width) {
        int step = Math.max(1, shape.racks);
        List<List<Integer>> rings = new ArrayList<>();
        for (int first = 1; first <= step; first++) {
            rings.add(new ArrayList<>(IntStream.iterate(first, id -> id <= shape.before, id -> id + step)
                    .boxed()
                    .toList()));
        }
        List<List<Integer>> lists = new ArrayList<>();
        for (int number = 0; number < width; number++) {
            if (number % shape.before == 0) {
                Collections.shuffle(rings, random);
                rings.forEach(ring -> Collections.shuffle(ring, random));
            }
            lists.add(IntStream.range(0, shape.factor)
                    .mapToObj(place -> rings.get(place % step).get(place / step))
                    .toList());
            rings.stream().limit(shape.factor).forEach(ring -> Collections.rotate(ring, -1));
            Collections.rotate(rings, -1);
        }
        return lists;
    }

    private static double skew(Map<Partition, Long> sizes, Shape shape) {
        long[] held = new long[shape.before + 1];
        sizes.forEach((partition, size) -> partition.replicas().forEach(id -> held[id] += size));
        return (double) Arrays.stream(held).max().orElseThrow()
                * shape.before
                / Arrays.stream(held).sum();
    }

    Plan plan(PlanRequest.Goal goal) {
        return Planner.plan(state, Sized.request(brokers, racks, goal)).plan();
    }
}
