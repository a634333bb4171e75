package org.partitionlab.live.internal;

import java.time.Instant;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.HistoryReader;
import org.partitionlab.layout.Disk;
import org.partitionlab.layout.Layout;

/** The latest states of one cluster, numbered from when the timeline began. It reads only when it is asked. */
final class Timeline {
    static final int MOST_STEPS = 500;

    private final HistoryReader history;
    private final boolean hidesFaults;
    private final NavigableMap<Long, Step> steps = new TreeMap<>();
    private final DiskPlaces places = new DiskPlaces();
    private Seen present;
    /** The latest state, if it has no step yet because its disks are unsettled. */
    private @Nullable ClusterMoment waiting;

    /** A state, with the one before it. The controllers' log has no {@code copies}, so they are the brokers' word. */
    record Step(
            long number,
            Instant time,
            String sentence,
            ClusterMoment before,
            ClusterMoment moment,
            List<DiskCopy> copies) {}

    /** A state, and as much of its layout as the viewer may see. */
    record Seen(ClusterMoment moment, Layout layout) {
        List<DiskCopy> copies() {
            return DiskCopy.on(layout.surroundings().disks());
        }
    }

    /** It begins with the present state. */
    Timeline(LivePage.Subject subject) {
        hidesFaults = subject.hidesFaults();
        history = new HistoryReader(subject.cluster());
        history.readNew(
                moment -> steps.put(0L, new Step(0, moment.time(), "the timeline begins", moment, moment, List.of())));
        present = seen(last().moment(), List.of());
    }

    /**
     * Reads the history, and then makes a step of any change in the copies between the {@code measured} disks. A broker
     * tells the controller before it ends a copy, so one that was missing before the history has it was given up.
     */
    void catchUp(List<Disk> measured) {
        Instant asked = Instant.now();
        history.readNew(moment -> offer(moment, moment.time()));
        if (waiting != null) {
            offer(waiting, asked);
        }
        Set<Integer> answered = measured.stream().map(Disk::broker).collect(Collectors.toSet());
        List<DiskCopy> copies = Stream.concat(
                        last().copies().stream().filter(copy -> !answered.contains(copy.broker())),
                        DiskCopy.on(measured).stream())
                .toList();
        if (!Set.copyOf(copies).equals(Set.copyOf(last().copies()))) {
            add(Instant.now(), seen(present.moment(), copies));
        }
    }

    Seen seen(ClusterMoment moment, List<DiskCopy> copies) {
        return new Seen(
                moment, DiskCopy.addedTo(hidesFaults ? moment.layout().asBrokersTellIt() : moment.layout(), copies));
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

    private void offer(ClusterMoment moment, Instant asOf) {
        Seen next = seen(moment, last().copies());
        waiting = places.isUnsettled(next.layout(), asOf) ? moment : null;
        if (waiting == null) {
            add(moment.time(), next);
        }
    }

    private void add(Instant time, Seen next) {
        Step last = last();
        String sentence = Sentences.between(present, next);
        if (!sentence.isEmpty()) {
            // A change has the time when it was written, and may have been committed after a later step.
            Instant inOrder = time.isBefore(last.time()) ? last.time() : time;
            steps.put(
                    last.number() + 1,
                    new Step(last.number() + 1, inOrder, sentence, last.moment(), next.moment(), next.copies()));
            places.changed(present.layout(), next.layout(), time);
            present = next;
        }
        if (steps.size() > MOST_STEPS) {
            steps.pollFirstEntry();
        }
    }
}
