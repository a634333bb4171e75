package org.partitionlab.planner.internal.solve;

import java.util.Arrays;
import java.util.SplittableRandom;

/** A set of slots from which one can be drawn at random in constant time. */
final class SlotSet {
    private final int[] positions;
    private int[] members = new int[16];
    private int size;

    /** Sets that never have a slot in common may share {@code positions}, which has a place for every slot. */
    SlotSet(int[] positions) {
        this.positions = positions;
    }

    void add(int slot) {
        if (size == members.length) {
            members = Arrays.copyOf(members, 2 * size);
        }
        positions[slot] = size;
        members[size++] = slot;
    }

    void remove(int slot) {
        int last = members[--size];
        members[positions[slot]] = last;
        positions[last] = positions[slot];
    }

    /** Negative if it is empty. */
    int draw(SplittableRandom random) {
        return size == 0 ? -1 : members[random.nextInt(size)];
    }
}
