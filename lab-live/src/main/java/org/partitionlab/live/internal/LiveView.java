package org.partitionlab.live.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.layout.Layout;
import org.partitionlab.support.internal.LabException;

/** What the page is told. It follows whichever cluster the shell is on. */
final class LiveView {
    private final FigureReader figures = new FigureReader();
    private Supplier<LabCluster> source = () -> {
        throw new LabException("the cluster is starting.");
    };

    /** Kept while it is hidden, since a task may come back to its cluster after a prediction. */
    private @Nullable Followed followed;

    private boolean hidden = true;

    /** The addresses of the running brokers. */
    private String running = "";

    private record Followed(String id, LabCluster cluster, Timeline timeline) {}

    /** One line of the timeline. */
    record Event(long number, long time, String sentence) {}

    /**
     * The answer to the page's regular question.
     *
     * @param timeline changes when there is another cluster, and is empty when there is none to show
     * @param notice why the picture is not live; empty if it is
     * @param first the oldest step that is still kept
     * @param events those that the page does not have yet
     * @param figures null unless the picture is live
     */
    record News(
            String timeline,
            String notice,
            long first,
            List<Event> events,
            @Nullable Figures figures) {}

    /** The shell has moved on. If it has no cluster there, the page shows none. */
    synchronized void follow(Supplier<LabCluster> cluster) {
        source = cluster;
        hidden = true;
        var unused = catchUp();
    }

    synchronized News news(String knownTimeline, long knownStep) {
        Optional<String> problem = catchUp();
        if (hidden || followed == null) {
            return new News("", "No cluster to show: " + problem.orElseThrow(), 0, List.of(), null);
        }
        Layout layout = followed.timeline().last().state().layout();
        Figures present =
                problem.isPresent() ? null : Figures.of(figures.latest(followed.id(), running, layout), layout);
        String notice = problem.map(why -> "Not live: " + why).orElse("");
        List<Event> events = followed.timeline().after(followed.id().equals(knownTimeline) ? knownStep : -1).stream()
                .map(step -> new Event(step.number(), step.state().time().toEpochMilli(), step.sentence()))
                .toList();
        return new News(followed.id(), notice, followed.timeline().firstNumber(), events, present);
    }

    /** Empty if that step is no longer kept. */
    Optional<Frame> frame(String timeline, long number) {
        return step(timeline, number).map(Frame::of);
    }

    void close() {
        figures.close();
    }

    private synchronized Optional<Timeline.Step> step(String timeline, long number) {
        return Optional.ofNullable(followed)
                .filter(present -> present.id().equals(timeline))
                .flatMap(present -> present.timeline().step(number));
    }

    /** Starts a timeline if the cluster is another than before. Returns why it is not live, if it is not. */
    private Optional<String> catchUp() {
        try {
            LabCluster cluster = source.get();
            if (followed == null || !cluster.equals(followed.cluster())) {
                hidden = true;
                followed = new Followed(UUID.randomUUID().toString(), cluster, new Timeline(cluster.controllers()));
            }
            hidden = false;
            // This comes first, since it throws for a cluster that is closing and whose files are being deleted.
            running = cluster.brokerIds().stream()
                    .filter(cluster::isRunning)
                    .map(cluster::brokerAddress)
                    .collect(joining(","));
            followed.timeline().catchUp();
            cluster.awaitMetadata();
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of("the controller's log cannot be read: " + e.getMessage());
        } catch (LabException | LabClusterException | IllegalStateException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }
}
