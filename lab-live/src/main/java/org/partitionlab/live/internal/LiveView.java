package org.partitionlab.live.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.layout.Layout;
import org.partitionlab.support.internal.LabException;

/** What the page is told. It follows whichever cluster the shell is on. */
final class LiveView {
    private final FigureReader figures = new FigureReader();
    private String title = "";
    private Supplier<LivePage.Subject> source = () -> {
        throw new LabException("the cluster is starting.");
    };

    /** Kept while it is hidden, since a task may come back to its cluster after a prediction. */
    private @Nullable Followed followed;

    private boolean hidden = true;

    /** The addresses of the running brokers that are up to date. */
    private String running = "";
    /** Each broker's {@code server.properties}. */
    private Map<Integer, Map<String, String>> files = Map.of();

    private record Followed(String id, LivePage.Subject subject, Timeline timeline) {}

    /** One line of the timeline. */
    record Event(long number, long time, String sentence) {}

    /**
     * The answer to the page's regular question.
     *
     * @param title what the cluster is for; empty if it is for nothing in particular
     * @param timeline changes when there is another cluster, and is empty when there is none to show
     * @param notice why the picture is not live; empty if it is
     * @param first the oldest step that is still kept
     * @param events those that the page does not have yet
     * @param figures null unless the picture is live
     */
    record News(
            String title,
            String timeline,
            String notice,
            long first,
            List<Event> events,
            @Nullable Figures figures) {}

    /** The shell has moved on. If it has no cluster there, the page shows none. */
    synchronized void follow(String purpose, Supplier<LivePage.Subject> subject) {
        title = purpose;
        source = subject;
        hidden = true;
        var unused = catchUp();
    }

    synchronized News news(String knownTimeline, long knownStep) {
        Optional<String> problem = catchUp();
        if (hidden || followed == null) {
            return new News(title, "", "No cluster to show: " + problem.orElseThrow(), 0, List.of(), null);
        }
        Layout layout = followed.timeline().layout();
        Figures present = null;
        if (problem.isEmpty()) {
            figures.keepFresh(followed.id(), running, layout);
            present = Figures.of(figures.latest(followed.id()), layout);
        }
        String notice = problem.map(why -> "Not live: " + why).orElse("");
        List<Event> events = followed.timeline().after(followed.id().equals(knownTimeline) ? knownStep : -1).stream()
                .map(step -> new Event(step.number(), step.time().toEpochMilli(), step.sentence()))
                .toList();
        return new News(title, followed.id(), notice, followed.timeline().firstNumber(), events, present);
    }

    /** Empty if that step is no longer kept. */
    Optional<Frame> frame(String timeline, long number) {
        return drawing(timeline, number).map(Supplier::get);
    }

    void close() {
        figures.close();
    }

    /** The drawing itself needs no lock. */
    private synchronized Optional<Supplier<Frame>> drawing(String timeline, long number) {
        Map<Integer, Map<String, String>> known = files;
        return Optional.ofNullable(followed)
                .filter(present -> present.id().equals(timeline))
                .map(Followed::timeline)
                .flatMap(steps -> steps.step(number).map(step -> () -> Frame.of(steps, step, known)));
    }

    /** Starts a timeline if the cluster is another than before. Returns why it is not live, if it is not. */
    private Optional<String> catchUp() {
        try {
            LivePage.Subject subject = source.get();
            LabCluster cluster = subject.cluster();
            if (followed == null || !subject.equals(followed.subject())) {
                hidden = true;
                followed = new Followed(UUID.randomUUID().toString(), subject, new Timeline(subject));
            }
            hidden = false;
            // This comes first, since it throws for a cluster that is closing and whose files are being deleted.
            files = cluster.brokerIds().stream().collect(Collectors.toMap(id -> id, cluster::brokerSettings));
            followed.timeline().catchUp(figures.latest(followed.id()).disks());
            // These wait for the end of an election, which the page is to show.
            if (cluster.controllers().activeNow().isPresent()
                    || !cluster.controllers().hasQuorum()) {
                running = cluster.network().brokersInTouch().stream()
                        .map(cluster::brokerAddress)
                        .collect(joining(","));
                cluster.awaitMetadata();
            }
            return Optional.empty();
        } catch (LabException | LabClusterException | IllegalStateException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }
}
