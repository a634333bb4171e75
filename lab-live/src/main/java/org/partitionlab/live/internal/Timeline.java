package org.partitionlab.live.internal;

import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.HistoryReader;
import org.partitionlab.layout.Layout;

/** The latest states of one cluster, numbered from when the timeline began. It reads only when it is asked. */
final class Timeline {
    static final int MOST_STEPS = 500;

    private final HistoryReader history;
    private final boolean hidesFaults;
    private final NavigableMap<Long, Step> steps = new TreeMap<>();
    private Seen present;

    /** A state, with the one before it. */
    record Step(long number, String sentence, ClusterMoment before, ClusterMoment moment) {}

    /** A state, and as much of its layout as the viewer may see. */
    record Seen(ClusterMoment moment, Layout layout) {}

    /** It begins with the present state. */
    Timeline(LivePage.Subject subject) {
        hidesFaults = subject.hidesFaults();
        history = new HistoryReader(subject.cluster());
        history.readNew(moment -> steps.put(0L, new Step(0, "the timeline begins", moment, moment)));
        present = seen(last().moment());
    }

    void catchUp() {
        history.readNew(this::add);
    }

    Seen seen(ClusterMoment moment) {
        return new Seen(moment, hidesFaults ? moment.layout().asBrokersTellIt() : moment.layout());
    }

    /** That of the last step. */
    Layout layout() {
        return present.layout();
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

    private void add(ClusterMoment moment) {
        Step last = last();
        Seen next = seen(moment);
        String sentence = Sentences.between(present, next);
        if (!sentence.isEmpty()) {
            steps.put(last.number() + 1, new Step(last.number() + 1, sentence, last.moment(), moment));
            present = next;
        }
        if (steps.size() > MOST_STEPS) {
            steps.pollFirstEntry();
        }
    }
}
