package org.partitionlab.playground.internal.live;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.cluster.internal.bash.ClusterControl;
import org.partitionlab.cluster.internal.compat.MetadataLog;
import org.partitionlab.support.internal.LabException;

/** What the page is told. It follows whichever cluster the shell is on. */
final class LiveView {
    private final FigureReader figures = new FigureReader();
    private volatile Supplier<ClusterControl> control = () -> ClusterControl.none("the cluster is starting.");
    private @Nullable LabCluster cluster;
    private @Nullable Timeline timeline;
    private String id = "";

    /** One line of the timeline. */
    record Event(long number, long time, String sentence) {}

    /**
     * The answer to the page's regular question.
     *
     * @param timeline changes when there is another cluster
     * @param notice why the picture is not live; empty if it is
     * @param first the oldest step that is still kept
     * @param events those that the page does not have yet
     */
    record News(String timeline, String notice, long first, List<Event> events, Figures figures) {}

    void follow(Supplier<ClusterControl> shells) {
        control = shells;
    }

    /** Starts a timeline if the cluster is another than before. Returns a notice, or nothing if all is well. */
    synchronized String catchUp() {
        try {
            LabCluster present = control.get().cluster();
            if (!present.equals(cluster) || timeline == null) {
                timeline = new Timeline(new MetadataLog(present.controllerSettings()));
                cluster = present;
                id = UUID.randomUUID().toString();
            }
            timeline.catchUp();
            present.awaitMetadata();
            return "";
        } catch (IOException e) {
            return "The controller's log cannot be read from its start.";
        } catch (LabException | LabClusterException | IllegalStateException e) {
            return "Not live: " + e.getMessage();
        }
    }

    synchronized News news(String knownTimeline, long knownStep) {
        String notice = catchUp();
        if (timeline == null || cluster == null) {
            return new News(id, notice, 0, List.of(), Figures.NONE);
        }
        List<Event> events = timeline.after(id.equals(knownTimeline) ? knownStep : -1).stream()
                .map(step -> new Event(step.number(), step.state().time().toEpochMilli(), step.sentence()))
                .toList();
        Figures present = notice.isEmpty()
                ? figures.latest(
                        runningBrokers(cluster), timeline.last().state().layout())
                : Figures.NONE;
        return new News(id, notice, timeline.firstNumber(), events, present);
    }

    synchronized Optional<Frame> frame(long number) {
        return Optional.ofNullable(timeline).map(steps -> Frame.of(steps.step(number)));
    }

    void close() {
        figures.close();
    }

    private static String runningBrokers(LabCluster cluster) {
        return cluster.brokerIds().stream()
                .filter(cluster::isRunning)
                .map(cluster::brokerAddress)
                .collect(joining(","));
    }
}
