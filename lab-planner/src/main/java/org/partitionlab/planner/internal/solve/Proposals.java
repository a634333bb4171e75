package org.partitionlab.planner.internal.solve;

import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws the moves that an {@link Annealer} tries. Nearly all moves are useless, so most draws are aimed: at a copy that
 * could be undone, at a bin or a topic that breaks a rule, or at a second move that makes up for the first.
 */
final class Proposals {
    /** How many places apart in the order of sizes two slots are still alike. */
    private static final int ALIKE = 40;

    private final Packing packing;
    private final SplittableRandom random;
    private final int[] movable;
    private final int[] rankOf;
    private final int[] firstOfTopic;
    private final int[][] zoneMates;
    private final SlotSet[] homesIn;
    private final SlotSet[] copiesIn;
    private final SlotSet copies;
    private int[] tooFull = {};
    private int[] tooEmpty = {};
    private int[] misspread = {};

    /** The last proposal. A negative slot stands for none. */
    int slot;

    int bin;

    Proposals(Packing packing, SplittableRandom random) {
        this.packing = packing;
        this.random = random;
        int bins = packing.bins.length;
        movable = IntStream.range(0, packing.slots)
                .filter(any -> !packing.pinned[any])
                .boxed()
                .sorted(Comparator.comparingLong(any -> packing.sizes[packing.itemOf[any]]))
                .mapToInt(any -> any)
                .toArray();
        rankOf = new int[packing.slots];
        firstOfTopic = new int[packing.spread.topics() + 1];
        for (int item = 0; item < packing.topicOf.length; item++) {
            firstOfTopic[packing.topicOf[item] + 1] = packing.firstSlot[item + 1];
        }
        zoneMates = IntStream.range(0, bins)
                .mapToObj(own -> IntStream.range(0, bins)
                        .filter(other -> packing.bins[other].zone() == packing.bins[own].zone())
                        .toArray())
                .toArray(int[][]::new);
        int[] positions = new int[packing.slots];
        homesIn = Stream.generate(() -> new SlotSet(positions)).limit(bins).toArray(SlotSet[]::new);
        copiesIn = Stream.generate(() -> new SlotSet(positions)).limit(bins).toArray(SlotSet[]::new);
        copies = new SlotSet(new int[packing.slots]);
        for (int rank = 0; rank < movable.length; rank++) {
            rankOf[movable[rank]] = rank;
            enter(movable[rank]);
        }
    }

    int movableSlots() {
        return movable.length;
    }

    /** The only way to move a slot for good, since it keeps the sets in step. */
    void move(int moved, int to) {
        if (packing.isCopy(moved)) {
            copiesIn[packing.at[moved]].remove(moved);
            copies.remove(moved);
        } else {
            homesIn[packing.at[moved]].remove(moved);
        }
        packing.move(moved, to);
        enter(moved);
    }

    private void enter(int moved) {
        if (packing.isCopy(moved)) {
            copiesIn[packing.at[moved]].add(moved);
            copies.add(moved);
        } else {
            homesIn[packing.at[moved]].add(moved);
        }
    }

    /** Looks again at what breaks a rule. */
    void aim() {
        tooFull = IntStream.range(0, packing.bins.length)
                .filter(any -> packing.excessOf(any) > 0)
                .toArray();
        tooEmpty = IntStream.range(0, packing.bins.length)
                .filter(any -> packing.excessOf(any) < 0)
                .toArray();
        misspread = IntStream.range(0, packing.spread.topics())
                .filter(topic -> packing.spread.distance(topic) > 0)
                .toArray();
    }

    /** Draws a first move, and says whether it is allowed. */
    boolean first() {
        int kind = random.nextInt(10);
        if (kind < 2 && misspread.length > 0) {
            int topic = oneOf(misspread);
            slot = ofTopic(topic);
            bin = anyBin();
            for (int tries = 0; tries < 6; tries++) {
                int other = anyBin();
                bin = packing.spread.count(topic, other) < packing.spread.count(topic, bin) ? other : bin;
            }
            return allowed();
        }
        slot = kind >= 6 ? copies.draw(random) : kind == 2 && tooFull.length > 0 ? in(oneOf(tooFull)) : -1;
        if (slot < 0) {
            slot = oneOf(movable);
        }
        bin = kind >= 8 ? home() : anyBin();
        return allowed();
    }

    /** Draws a move that may make up for this one, which was just made. It says whether that is allowed. */
    boolean second(int first, int from) {
        int to = packing.at[first];
        int kind = random.nextInt(8);
        if (kind < 2) {
            // Something else leaves the bin that was entered.
            slot = kind == 0 ? in(to) : copiesIn[to].draw(random);
            bin = slot < 0 || random.nextInt(3) == 0 ? from : random.nextBoolean() ? home() : anyBin();
        } else if (kind == 2) {
            // Something else fills the bin that was left.
            slot = random.nextBoolean() ? oneOf(movable) : copies.draw(random);
            bin = from;
        } else {
            // A replica of the same topic, or of a like size, does either. One that can do both is best.
            for (int tries = 0; tries < 4 && (tries == 0 || packing.at[slot] != to); tries++) {
                slot = kind < 6 ? ofTopic(packing.topicOf[packing.itemOf[first]]) : alike(first);
            }
            bin = packing.at[slot] != to || random.nextBoolean() ? from : home();
        }
        return slot != first && allowed();
    }

    private boolean allowed() {
        return slot >= 0 && packing.allows(slot, bin);
    }

    private int in(int where) {
        int drawn = random.nextInt(3) == 0 ? copiesIn[where].draw(random) : -1;
        return drawn < 0 ? homesIn[where].draw(random) : drawn;
    }

    private int ofTopic(int topic) {
        return random.nextInt(firstOfTopic[topic], firstOfTopic[topic + 1]);
    }

    private int alike(int other) {
        return movable[
                random.nextInt(Math.max(0, rankOf[other] - ALIKE), Math.min(movable.length, rankOf[other] + ALIKE))];
    }

    /** A bin that holds the slot's item now, and would lose it; any bin if there is none. */
    private int home() {
        int item = packing.itemOf[slot];
        int homes = packing.firstHome[item + 1] - packing.firstHome[item];
        for (int step = 0, start = homes == 0 ? 0 : random.nextInt(homes); step < homes; step++) {
            int home = packing.homeBins[packing.firstHome[item] + (start + step) % homes];
            if (packing.allows(slot, home)) {
                return home;
            }
        }
        return anyBin();
    }

    private int anyBin() {
        int kind = random.nextInt(4);
        int[] mates = zoneMates[packing.at[slot]];
        if (kind == 0 && tooEmpty.length > 0) {
            return oneOf(tooEmpty);
        } else if (kind == 1 && mates.length > 1) {
            return oneOf(mates);
        }
        // Where other copies go, there is room.
        int copy = kind == 2 ? copies.draw(random) : -1;
        return copy < 0 ? random.nextInt(packing.bins.length) : packing.at[copy];
    }

    private int oneOf(int[] all) {
        return all[random.nextInt(all.length)];
    }
}
