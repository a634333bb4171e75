package org.partitionlab.course;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes up one case for {@link Check#drawn}. The same seed gives the same cases, on every machine. */
public final class Draw {
    private final Random random;
    private final int round;

    Draw(Random random, int round) {
        this.random = random;
        this.round = round;
    }

    /** Counts the cases from 0. Use it to make sure that each sort of case comes up. */
    public int round() {
        return round;
    }

    /** A number from {@code lowest} to {@code highest}, both included. */
    public int between(int lowest, int highest) {
        return lowest + random.nextInt(highest - lowest + 1);
    }

    /** One of these. */
    public <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** So many of these, each at most once, in any order. */
    public <T> List<T> someOf(int count, List<T> choices) {
        List<T> all = new ArrayList<>(choices);
        Collections.shuffle(all, random);
        return List.copyOf(all.subList(0, count));
    }

    /** A name such as {@code orders-kqzvb}, for a topic, a key or a group. It has no vowel, so it spells no word. */
    public String name(String prefix) {
        return prefix + "-"
                + Stream.generate(() -> oneOf(List.of("bcdfghjklmnpqrstvwxz".split(""))))
                        .limit(5)
                        .collect(joining());
    }

    /** An assignment such as {@code "1:2,3:1"}, on brokers 1 to {@code brokers}. */
    public String assignment(int partitions, int factor, int brokers) {
        List<String> ids =
                IntStream.rangeClosed(1, brokers).mapToObj(Integer::toString).toList();
        return Stream.generate(() -> String.join(":", someOf(factor, ids)))
                .limit(partitions)
                .collect(joining(","));
    }
}
