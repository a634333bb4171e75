package org.partitionlab.planner.internal.solve;

import java.util.SplittableRandom;

/**
 * Looks for the {@link Packing} that meets every rule and copies the fewest bytes. That is NP-hard, so this is
 * simulated annealing: it tries single moves and pairs of moves, and takes a worse one with a chance that falls as it
 * cools. Meanwhile the price of each rule rises for as long as that rule is broken.
 *
 * <p>It cools quickly at first, and then again more slowly each time, until the result is near the lower bound or the
 * steps are spent. Its seed and its steps are fixed, so the same input gives the same result on every machine.
 *
 * <p>For example, a new broker lacks 100 GB. Any copy to it pays at first, so it fills up with whatever comes. Then
 * pairs trade those copies for the ones that the topics' spread needs anyway, until 100 GB do both jobs.
 */
final class Annealer {
    private static final double NEAR_ENOUGH = 1.01;
    private static final int SWEEPS = 50;
    private static final int PARTNERS = 3;

    /** With at most so many slots, every move is scored, and not only the end of a sweep. */
    private static final int SMALL = 300;

    private static final int FIRST_STEPS_FOR_A_SLOT = 15;
    private static final int FIRST_STEPS_IF_VAST = 500_000;
    private static final int ALL_STEPS_FOR_A_SLOT = 120;

    /** A small problem has few ways to meet its rules, and needs many more steps for each slot. */
    private static final long STEPS_IF_SMALL = 4_000_000;

    /** But a tiny one has few ways at all. */
    private static final int MOST_STEPS_FOR_A_PAIR = 800;
    /** Temperatures, in mean sizes of a partition. */
    private static final double HOTTEST = 0.2;

    private static final double COLDEST = 0.002;

    private final Packing packing;
    private final SplittableRandom random;
    private final Proposals proposals;
    private final int[] best;
    private Packing.Score bestScore;

    private Annealer(Packing packing, int seed) {
        random = new SplittableRandom(seed);
        this.packing = packing;
        proposals = new Proposals(packing, random);
        best = packing.at.clone();
        bestScore = packing.score();
    }

    /** Leaves the packing as the best that was seen. No result that meets the rules copies less than {@code bound}. */
    static Packing.Score improve(Packing packing, long bound) {
        return improve(packing, bound, 1);
    }

    static Packing.Score improve(Packing packing, long bound, int seed) {
        Annealer annealer = new Annealer(packing, seed);
        long slots = annealer.proposals.movableSlots();
        long left =
                Math.max(ALL_STEPS_FOR_A_SLOT * slots, Math.min(STEPS_IF_SMALL, MOST_STEPS_FOR_A_PAIR * slots * slots));
        long longest = Math.max(ALL_STEPS_FOR_A_SLOT, 10 * slots) * slots;
        // A vast cluster has many ways to meet its rules, and needs fewer steps for each slot.
        long steps = Math.min(FIRST_STEPS_FOR_A_SLOT * slots, Math.max(FIRST_STEPS_IF_VAST, 4 * slots));
        for (int round = 0; left > 0 && packing.bins.length > 1 && !annealer.isNear(bound); round++) {
            // The last round gets all that is left.
            steps = left < 3 * steps ? left : steps;
            annealer.cool(steps, round);
            left -= steps;
            steps = Math.min(longest, 2 * steps);
        }
        annealer.undoNeedlessCopies();
        return packing.score();
    }

    private boolean isNear(long bound) {
        return bestScore.meetsAll() && bestScore.copied() <= NEAR_ENOUGH * bound;
    }

    private void cool(long steps, int round) {
        // Where each replica matters, the rules are hard to meet at all. Every other round then prices them high from
        // the start, and is hot enough to cross from one way of meeting them to another.
        boolean rulesFirst = round % 2 == 1 && (isSmall() || !bestScore.meetsAll());
        Packing.Prices prices = rulesFirst ? new Packing.Prices(10, 40, 5, 2) : new Packing.Prices(1.1, 4, 0.3, 0.5);
        double hottest = HOTTEST * (rulesFirst ? 25 : 1);
        double coldest = COLDEST * (rulesFirst && isSmall() ? 250 : 1);
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            double temperature = packing.unit * hottest * StrictMath.pow(coldest / hottest, sweep / (SWEEPS - 1.0));
            proposals.aim();
            for (long step = 0; step <= steps / SWEEPS; step++) {
                if (step(temperature, prices) && isSmall()) {
                    noteIfBest();
                }
            }
            Packing.Score score = noteIfBest();
            prices = rulesFirst && sweep < SWEEPS * 3 / 4 ? prices : raised(prices, score, sweep);
        }

        for (int slot = 0; slot < best.length; slot++) {
            if (packing.at[slot] != best[slot]) {
                proposals.move(slot, best[slot]);
            }
        }
    }

    private boolean isSmall() {
        return packing.slots <= SMALL;
    }

    private Packing.Score noteIfBest() {
        Packing.Score score = packing.score();
        if (score.compareTo(bestScore) < 0) {
            bestScore = score;
            System.arraycopy(packing.at, 0, best, 0, best.length);
        }
        return score;
    }

    /** The other rules come before the band, so their prices also rise with its price. */
    private static Packing.Prices raised(Packing.Prices prices, Packing.Score score, int sweep) {
        double rise = sweep < SWEEPS / 2 ? 1.05 : 1.25;
        double band = score.outsideBands() > 0 ? rise : 1;
        return new Packing.Prices(
                prices.band() * band,
                prices.limit() * band * (score.overLimits() > 0 ? 1.5 : 1),
                prices.slots() * (score.miscounted() > 0 ? band * rise : 1),
                prices.spread() * (score.misspread() > 0 ? band * rise : 1));
    }

    /** Says whether anything has moved. */
    private boolean step(double temperature, Packing.Prices prices) {
        if (!proposals.first()) {
            return false;
        }
        int slot = proposals.slot;
        int from = packing.at[slot];
        int to = proposals.bin;
        double allowance = -temperature * StrictMath.log(random.nextDouble()) - packing.priceOf(slot, to, prices);
        if (allowance >= 0) {
            proposals.move(slot, to);
            return true;
        }
        packing.move(slot, to);
        boolean paired = false;
        for (int partner = 0; partner < PARTNERS && !paired; partner++) {
            paired =
                    proposals.second(slot, from) && packing.priceOf(proposals.slot, proposals.bin, prices) <= allowance;
        }
        packing.move(slot, from);
        if (paired) {
            proposals.move(slot, to);
            proposals.move(proposals.slot, proposals.bin);
        }
        return paired;
    }

    /** A copy of a small replica costs less than the last temperature, and may have stayed by chance. */
    private void undoNeedlessCopies() {
        double dear = 1e6;
        double band = bestScore.outsideBands() > 0 ? Packing.Score.WORTH_OF_NEARNESS : Double.MAX_VALUE / 1e100;
        Packing.Prices prices = new Packing.Prices(band, band * dear * packing.unit, band * dear, band * dear);
        for (boolean undone = true; undone; ) {
            undone = false;
            for (int slot = 0; slot < packing.slots; slot++) {
                int item = packing.itemOf[slot];
                for (int home = packing.firstHome[item];
                        home < packing.firstHome[item + 1] && packing.isCopy(slot);
                        home++) {
                    int bin = packing.homeBins[home];
                    if (packing.allows(slot, bin) && packing.priceOf(slot, bin, prices) < 0) {
                        packing.move(slot, bin);
                        undone = true;
                    }
                }
            }
        }
    }
}
