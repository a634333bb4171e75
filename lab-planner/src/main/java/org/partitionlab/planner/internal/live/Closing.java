package org.partitionlab.planner.internal.live;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.HealthReport;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.support.internal.Phrases;

/**
 * What an apply or an abandon says last. All of it was read from the cluster after the last change.
 *
 * @param ended whether the job is over, and its journal deleted
 * @param statements in whole sentences
 * @param notes about things that are not this job's
 */
record Closing(boolean ended, List<String> statements, List<String> notes) {

    /** Throttles that the job did not set, what could not be read, and the folder's other jobs. */
    static List<String> notesOn(ClusterState state, boolean ownThrottleGone, List<Job> others) {
        List<String> notes = new ArrayList<>();
        throttled(state)
                .filter(where -> ownThrottleGone)
                .ifPresent(where -> notes.add("There is a throttle that this job did not set, on " + where + "."));
        HealthReport.clusterThrottle(state).ifPresent(notes::add);
        List<Integer> unread = state.layout().brokers().stream()
                .map(Broker::id)
                .filter(id -> !state.facts().brokerThrottles().containsKey(id))
                .toList();
        if (ownThrottleGone && !unread.isEmpty()) {
            notes.add("The throttles of these brokers could not be read: " + Phrases.some(unread) + ".");
        }
        others.forEach(other ->
                notes.add("Another apply is unfinished. " + other.files().howToEnd()));
        return notes;
    }

    /** Replica lists that are as planned do not make a partition healthy. */
    static Closing ended(String statement, Jobs jobs, ClusterState now) {
        List<String> lagging = jobs.own().present(now).moves().stream()
                .flatMap(move -> now.find(move).stream())
                .filter(partition -> partition.leader() == Partition.NO_LEADER
                        || !partition.isr().containsAll(partition.replicas()))
                .map(Partition::name)
                .toList();
        List<String> notes = notesOn(now, true, jobs.others());
        String start = "These partitions of the plan have a replica that is not in sync, and so cannot lead: ";
        Phrases.naming(start, lagging, ".").ifPresent(note -> notes.add(0, note));
        return new Closing(true, List.of(statement), notes);
    }

    /** For a job that has a move in flight. */
    static Optional<String> throttleThatStays(Job job, ClusterState state) {
        return throttled(state)
                .map(where -> "While a move is in flight, the throttle stays on " + where + ".")
                .or(() -> throttleLeft(job));
    }

    /** Says where the journal still has a throttle. */
    static Optional<String> throttleLeft(Job job) {
        Journal journal = job.journal();
        if (!journal.topicThrottles().isEmpty()) {
            return Optional.of("The job's throttle still shows on these topics: "
                    + Phrases.some(journal.topicThrottles().keySet()) + ".");
        }
        Set<Integer> brokers = new TreeSet<>(journal.brokerThrottles().keySet());
        if (brokers.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of((brokers.size() == 1 ? "Broker " : "Brokers ") + Phrases.some(brokers)
                + (brokers.size() == 1 ? " is" : " are")
                + " down or cannot be reached, so the job's throttle there could not be removed."
                + " Run this again when that has changed."
                + " For a broker that is gone for good, delete " + job.files().journal() + " once all else is done.");
    }

    /** Names the topics and brokers that have a throttle, such as "topic orders, and broker 2". */
    private static Optional<String> throttled(ClusterState state) {
        List<String> topics = HealthReport.throttledTopics(state);
        List<Integer> brokers = HealthReport.throttledBrokers(state);
        List<String> parts = new ArrayList<>();
        Phrases.naming(topics.size() == 1 ? "topic " : "topics ", topics, "").ifPresent(parts::add);
        Phrases.naming(brokers.size() == 1 ? "broker " : "brokers ", brokers, "")
                .ifPresent(parts::add);
        return parts.isEmpty() ? Optional.empty() : Optional.of(String.join(", and ", parts));
    }

    /** A line for each reason, with the partitions that it holds for. */
    static List<String> byReason(List<Move> moves, Function<Move, String> reason) {
        return byReason(moves, Move::name, reason);
    }

    static <T> List<String> byReason(List<T> things, Function<T, String> name, Function<T, String> reason) {
        return grouped(things, name, reason, (same, names) -> Phrases.some(names) + ": " + same);
    }

    static <T, K> List<String> grouped(
            List<T> things, Function<T, String> name, Function<T, K> key, BiFunction<K, List<String>, String> line) {
        Map<K, List<String>> groups = new LinkedHashMap<>();
        things.forEach(thing -> groups.computeIfAbsent(key.apply(thing), unused -> new ArrayList<>())
                .add(name.apply(thing)));
        return groups.entrySet().stream()
                .map(group -> line.apply(group.getKey(), group.getValue()))
                .toList();
    }
}
