package org.partitionlab.live.internal;

import java.io.IOException;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.partitionlab.cluster.Controllers;
import org.partitionlab.cluster.internal.MetadataState;
import org.partitionlab.cluster.internal.compat.MetadataLog;

/** The latest states of one cluster, numbered from when the timeline began. It reads only when it is asked. */
final class Timeline {
    static final int MOST_STEPS = 500;

    private final Controllers controllers;
    private final MetadataLog log;
    private final NavigableMap<Long, Step> steps = new TreeMap<>();

    /** A state, with the one before it. */
    record Step(long number, String sentence, MetadataState before, MetadataState state) {}

    /** It begins with the present state. */
    Timeline(Controllers controllers) throws IOException {
        this.controllers = controllers;
        log = new MetadataLog(controllers.settings(controllers.ids().get(0)));
        readCommitted(state -> steps.put(0L, new Step(0, "the timeline begins", state, state)));
    }

    void catchUp() throws IOException {
        readCommitted(this::add);
    }

    /** A controller that is cut off may have written what the others never accept. */
    private void readCommitted(Consumer<MetadataState> states) throws IOException {
        Controllers.Committed committed = controllers.committed();
        log.at(controllers.settings(committed.controller())).readTo(committed.offset(), states);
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
