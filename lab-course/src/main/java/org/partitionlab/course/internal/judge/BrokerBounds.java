package org.partitionlab.course.internal.judge;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.partitionlab.course.internal.judge.Permits.Aspect;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.Phrases;

/**
 * What must hold even where a task lets brokers come and go. Each rule gives its breaches, in words for the student.
 */
record BrokerBounds(JudgedRun run) {
    Stream<String> of(Change change, State before, State after) {
        if (change instanceof Change.BrokerStopped stopped && run.permits.allows(Aspect.RETIREMENT, stopped.broker())) {
            return stillHeld("stopped", stopped.broker(), after);
        } else if (change instanceof Change.BrokerUnregistered gone) {
            Stream<String> running = Stream.of(gone.broker())
                    .filter(before::isLive)
                    .map(id -> "Your answer unregistered broker " + id
                            + " while it was still running. The controller then refuses its requests, so it cannot"
                            + " shut down cleanly. Stop it first, and then unregister it.");
            return Stream.concat(stillHeld("unregistered", gone.broker(), after), running);
        }
        return Stream.empty();
    }

    private Stream<String> stillHeld(String verb, int id, State state) {
        List<String> held = state.partitions().values().stream()
                .filter(partition -> partition.replicas().contains(id))
                .map(Partition::topic)
                .distinct()
                .filter(topic -> run.ownerOf(topic, state) != JudgedRun.Owner.SCRATCH)
                .toList();
        return Phrases.naming(
                "Your answer " + verb + " broker " + id + " while it still had replicas of ",
                held,
                ". Move them away first, and wait until the moves are complete.")
                .stream();
    }

    Stream<String> offline(Change change, State after) {
        return change instanceof Change.LeaderChanged lost
                        && lost.now().leader() == Partition.NO_LEADER
                        && run.isFound(lost.now().topic(), after)
                ? Stream.of("Your answer stopped broker " + lost.was().leader() + ", and so took "
                        + lost.was().name() + " offline. No other broker had it in sync.")
                : Stream.empty();
    }

    Stream<String> leftDown() {
        return run.evidence.states().stream()
                .flatMap(state -> state.brokers().keySet().stream().filter(state::isLive))
                .filter(id -> !run.evidence.last().isLive(id) && !run.permits.allows(Aspect.RETIREMENT, id))
                .map(id -> "Your answer stopped broker " + id + ", and it is still down.");
    }

    Stream<String> controllersLeftDown() {
        Set<Integer> down = new TreeSet<>();
        for (Change change : run.evidence.besides()) {
            if (change instanceof Change.ControllerStopped stopped) {
                down.add(stopped.controller());
            } else if (change instanceof Change.ControllerStarted started) {
                down.remove(started.controller());
            }
        }
        return down.stream().map(id -> "Your answer stopped controller " + id + ", and it is still down.");
    }

    Stream<String> applicationsLeftStopped() {
        return run.evidence.besides().stream()
                .filter(change ->
                        change instanceof Change.ApplicationsStopped || change instanceof Change.ApplicationsStarted)
                .reduce((one, later) -> later)
                .filter(Change.ApplicationsStopped.class::isInstance)
                .map(unused -> "Your answer stopped the applications, and they are still stopped. Run apps start.")
                .stream();
    }
}
