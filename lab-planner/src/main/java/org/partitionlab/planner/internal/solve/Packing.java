package org.partitionlab.planner.internal.solve;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Items in bins, with what that costs and how far it is from each rule. A bin is a broker, or one disk of a broker. An
 * item is a partition, whose replicas fill one slot each. Every figure is kept up to date in constant time for a move.
 *
 * <p>Distinct zones, pins and bars always hold. The other rules may be broken on the way, at a price.
 */
final class Packing {

    /**
     * One bin.
     *
     * @param fixed the bytes that it has beside the items
     * @param least the bytes that it is to end with, up to {@code most}
     * @param limit it may take in nothing if it then ends above this
     * @param intake it may take in no more than this in all
     * @param taken the bytes that count as taken in from the start
     * @param fewestSlots the replicas that it is to end with, up to {@code mostSlots}
     */
    record Bin(
            int zone,
            long fixed,
            long least,
            long most,
            long limit,
            long intake,
            long taken,
            int fewestSlots,
            int mostSlots) {}

    /**
     * One item. The items of a topic are neighbours.
     *
     * @param size what a copy takes
     * @param bins where its slots start
     * @param homes by bin, the bytes of the replicas that it has now, which need no copy
     * @param pinned the bins that it may not leave
     * @param barred the bins that it may not enter
     */
    record Item(
            int topic,
            long size,
            List<Integer> bins,
            Map<Integer, Long> homes,
            List<Integer> pinned,
            List<Integer> barred) {}

    /** What breaking a rule costs, in bytes copied: for each byte outside a band or over a limit, or each replica. */
    record Prices(double band, double limit, double slots, double spread) {}

    private static final long NO_HOME = -1;
    private static final long BARRED = -2;

    final int slots;
    final int[] at;
    final int[] itemOf;
    final int[] firstSlot;
    final int[] topicOf;
    final long[] sizes;
    final boolean[] pinned;
    final int[] firstHome;
    final int[] homeBins;
    final Bin[] bins;
    final TopicSpread spread;

    /** The mean size. */
    final double unit;

    private final long[] homeBytes;
    private final long[] loads;
    private final long[] taken;
    private final int[] counts;
    private long copied;
    private int copies;

    Packing(List<Bin> allBins, List<Item> items, TopicSpread spread) {
        this.spread = spread;
        bins = allBins.toArray(Bin[]::new);
        loads = allBins.stream().mapToLong(Bin::fixed).toArray();
        taken = allBins.stream().mapToLong(Bin::taken).toArray();
        counts = new int[bins.length];
        sizes = items.stream().mapToLong(Item::size).toArray();
        topicOf = items.stream().mapToInt(Item::topic).toArray();
        unit = Math.max(1, Arrays.stream(sizes).average().orElse(0));
        slots = items.stream().mapToInt(item -> item.bins().size()).sum();
        at = new int[slots];
        itemOf = new int[slots];
        pinned = new boolean[slots];
        firstSlot = new int[items.size() + 1];
        firstHome = new int[items.size() + 1];
        homeBins = new int[items.stream().mapToInt(item -> item.homes().size()).sum()];
        homeBytes = new long[homeBins.length];
        for (int index = 0; index < items.size(); index++) {
            Item item = items.get(index);
            int home = firstHome[index];
            for (Map.Entry<Integer, Long> held : item.homes().entrySet()) {
                homeBins[home] = held.getKey();
                homeBytes[home++] = item.barred().contains(held.getKey()) ? BARRED : held.getValue();
            }
            firstHome[index + 1] = home;
            int slot = firstSlot[index];
            for (Integer bin : item.bins()) {
                itemOf[slot] = index;
                at[slot] = bin;
                pinned[slot++] = item.pinned().contains(bin);
                book(index, bin, 1);
            }
            firstSlot[index + 1] = slot;
        }
    }

    private long homeOf(int item, int bin) {
        for (int home = firstHome[item]; home < firstHome[item + 1]; home++) {
            if (homeBins[home] == bin) {
                return homeBytes[home];
            }
        }
        return NO_HOME;
    }

    boolean isCopy(int slot) {
        return homeOf(itemOf[slot], at[slot]) < 0;
    }

    /** Whether the slot may go there, which must not leave its item in fewer zones. */
    boolean allows(int slot, int to) {
        if (pinned[slot] || to == at[slot]) {
            return false;
        }
        int item = itemOf[slot];
        boolean crowds = false;
        boolean crowded = false;
        for (int other = firstSlot[item]; other < firstSlot[item + 1]; other++) {
            if (other != slot) {
                if (at[other] == to) {
                    return false;
                }
                crowds |= bins[at[other]].zone == bins[to].zone;
                crowded |= bins[at[other]].zone == bins[at[slot]].zone;
            }
        }
        return (crowded || !crowds) && homeOf(item, to) != BARRED;
    }

    /** What the move would add to the total price. */
    double priceOf(int slot, int to, Prices prices) {
        int item = itemOf[slot];
        int topic = topicOf[item];
        // A rule must outweigh what the bytes of a large replica gain by breaking it.
        return priceOf(item, at[slot], -1, prices)
                + priceOf(item, to, 1, prices)
                + prices.spread * (unit + spread.largest(topic)) * spread.change(topic, at[slot], to);
    }

    private double priceOf(int item, int index, int sign, Prices prices) {
        Bin bin = bins[index];
        long home = homeOf(item, index);
        long bytes = sign * (home < 0 ? sizes[item] : home);
        long copy = home < 0 ? bytes : 0;
        long load = loads[index];
        return (home < 0 ? copy + sign * priceOfACopy() : 0)
                + prices.band * (outside(bin, load + bytes) - outside(bin, load))
                + prices.limit * (double) (over(bin, load + bytes, taken[index] + copy) - over(bin, load, taken[index]))
                + prices.slots * unit * (miscount(bin, counts[index] + sign) - miscount(bin, counts[index]));
    }

    /** So that an empty partition does not move for nothing. */
    private double priceOfACopy() {
        return unit / 1000;
    }

    void move(int slot, int to) {
        book(itemOf[slot], at[slot], -1);
        book(itemOf[slot], to, 1);
        at[slot] = to;
    }

    private void book(int item, int bin, int sign) {
        long home = homeOf(item, bin);
        loads[bin] += sign * (home < 0 ? sizes[item] : home);
        counts[bin] += sign;
        spread.add(topicOf[item], bin, sign);
        if (home < 0) {
            taken[bin] += sign * sizes[item];
            copied += sign * sizes[item];
            copies += sign;
        }
    }

    /** It grows a little faster than the distance, so that a miss that cannot be avoided is shared. */
    private static double outside(Bin bin, long load) {
        long distance = Math.max(bin.least - load, load - bin.most);
        return distance <= 0 ? 0 : distance * (1 + distance / (bin.most + 1.0));
    }

    private static long over(Bin bin, long load, long taken) {
        return Math.min(taken, Math.max(0, Math.max(load - bin.limit, taken - bin.intake)));
    }

    private static int miscount(Bin bin, int count) {
        return Math.max(0, Math.max(bin.fewestSlots - count, count - bin.mostSlots));
    }

    /** Positive if the bin has too much of something, negative if too little, and else 0. */
    int excessOf(int index) {
        Bin bin = bins[index];
        if (over(bin, loads[index], taken[index]) > 0 || counts[index] > bin.mostSlots || loads[index] > bin.most) {
            return 1;
        }
        return counts[index] < bin.fewestSlots || loads[index] < bin.least ? -1 : 0;
    }

    Score score() {
        long overLimits = 0;
        int miscounted = 0;
        double outsideBands = 0;
        for (int index = 0; index < bins.length; index++) {
            overLimits += over(bins[index], loads[index], taken[index]);
            miscounted += miscount(bins[index], counts[index]);
            outsideBands += outside(bins[index], loads[index]);
        }
        return new Score(
                overLimits, spread.broken(), miscounted, outsideBands, copied, copied + copies * priceOfACopy());
    }

    /** How good a packing is. The better one comes first. */
    record Score(long overLimits, int misspread, int miscounted, double outsideBands, long copied, double cost)
            implements Comparable<Score> {

        /** Where the band cannot be reached, coming a byte nearer is worth copying so many. */
        static final double WORTH_OF_NEARNESS = 10;

        private static final Comparator<Score> ORDER = Comparator.comparingLong(Score::overLimits)
                .thenComparingInt(score -> score.misspread + score.miscounted)
                .thenComparing(score -> score.outsideBands > 0)
                .thenComparingDouble(score -> score.cost + WORTH_OF_NEARNESS * score.outsideBands);

        boolean meetsAll() {
            return overLimits == 0 && misspread == 0 && miscounted == 0 && outsideBands == 0;
        }

        @Override
        public int compareTo(Score other) {
            return ORDER.compare(this, other);
        }
    }

    /** By bin. */
    List<Long> loads() {
        return Arrays.stream(loads).boxed().toList();
    }

    List<Integer> binsOf(int item) {
        return Arrays.stream(at, firstSlot[item], firstSlot[item + 1]).boxed().toList();
    }
}
