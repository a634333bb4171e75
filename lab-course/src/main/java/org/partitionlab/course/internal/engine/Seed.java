package org.partitionlab.course.internal.engine;

import java.util.Random;
import java.util.SplittableRandom;

/**
 * What a run's drawn cases come from.
 *
 * @param value the number
 * @param command what to type to run the exercise with it again
 */
public record Seed(long value, String command) {

    /** Each task has numbers of its own, so it draws the same whichever other tasks run. */
    public Random forTask(int task) {
        // Random's first numbers are alike for seeds that are near each other, so this one is mixed first.
        return new Random(new SplittableRandom(value * 100 + task).nextLong());
    }

    public String howToRepeat() {
        return "This case was drawn from seed " + value + ". To get it again: " + command;
    }
}
