package org.partitionlab.live.internal;

import java.io.IOException;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.partitionlab.cluster.internal.MetadataState;
import org.partitionlab.cluster.internal.compat.MetadataLog;

/** The latest states of one cluster, numbered from when the timeline began. It reads only when it is asked. */
final class Timeline {
    static final int MOST_STEPS = 500;

    private final MetadataLog log;
    private final NavigableMap<Long, Step> steps = new TreeMap<>();

    /** A state, with the one before it. */
    record Step(long number, String sentence, MetadataState before, MetadataState state) {}

    /** It begins with the present state. */
    Timeline(MetadataLog log) throws IOException {
        this.log = log;
        log.readAll(state -> steps.put(0L, new Step(0, "the timeline begins", state, state)));
    }

    void catchUp() throws IOException {
        log.readAll(this::add);
    }

    Step last() {
        return steps.lastEntry().getValue();
    }

    long firstNumber() {
        return steps.firstKey();
    }

    /** Empty if it is no longer kept. */
    Optional<Step> step(long number) {
        return Optional.ofNullable(steps.get(number));
    }

    List<Step> after(long number) {
        return List.copyOf(steps.tailMap(number, false).values());
    }

    private void add(MetadataState state) {
        Step last = last();
        String sentence = Sentences.between(last.state(), state);
        if (!sentence.isEmpty()) {
            steps.put(last.number() + 1, new Step(last.number() + 1, sentence, last.state(), state));
        }
        if (steps.size() > MOST_STEPS) {
            steps.pollFirstEntry();
        }
    }
}
