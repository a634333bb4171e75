package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;

/** A job's entries in the topics' lists of throttled replicas. Other people's entries stay. */
final class TopicThrottles {

    /** Kafka's protocol holds 32,767 bytes in a setting's value, and a longer one ends the client's thread. */
    private static final int LONGEST_LIST = 32_000;

    private static final String ALL = "*";

    private final LiveCluster cluster;
    private final Job job;

    /** By topic, the lists that the job's partitions may have been moved from. */
    private final Map<String, List<Move>> origins;

    TopicThrottles(LiveCluster cluster, Job job) {
        this.cluster = cluster;
        this.job = job;
        origins = job.journal().origins().collect(Collectors.groupingBy(Move::topic));
    }

    /**
     * Throttles these moves, and no others of the job's in the topic. The journal has the topic from before its first
     * entry is written until its last is seen to be gone.
     */
    void cover(String topic, List<Move> moves, ClusterState atRest) throws IOException {
        List<Move> from = new Plan(moves).rollback(atRest.layout()).moves();
        Journal journal = job.journal();
        Map<String, String> now = from.isEmpty() && !journal.topicThrottles().containsKey(topic) ? null : read(topic);
        if (now == null) {
            return;
        }
        Map<String, String> wanted = withoutOurs(topic, now);
        Map<String, String> others = Owner.topic(topic).throttlesIn(wanted);
        boolean learnt = !others.equals(journal.topicThrottles().put(topic, others));
        for (String key : ClusterState.TOPIC_THROTTLES) {
            Set<String> entries = entriesIn(wanted.get(key));
            if (!entries.contains(ALL) && entries.addAll(entriesFor(key, from))) {
                String list = String.join(",", entries);
                wanted.put(key, list.length() > LONGEST_LIST ? ALL : list);
                if (list.length() > LONGEST_LIST && !journal.overwritten().contains(topic)) {
                    journal.overwritten().add(topic);
                    learnt = true;
                }
            }
        }
        if (learnt) {
            job.save();
        }
        cluster.write(List.of(new Owner.Change(Owner.topic(topic), now, wanted)), Failure.Kind.DELETED);
        if (from.isEmpty() && wanted.equals(read(topic))) {
            journal.topicThrottles().remove(topic);
            journal.overwritten().remove(topic);
        }
    }

    /** Null if the topic was deleted. */
    private @Nullable Map<String, String> read(String topic) {
        return cluster.requireSettings(List.of(Owner.topic(topic))).get(Owner.topic(topic));
    }

    /** Takes the job's entries out of every list, reads that back, and strikes those topics from the journal. */
    void lift(ClusterState state) {
        Map<String, Map<String, String>> claimed = job.journal().topicThrottles();
        claimed.keySet().removeIf(topic -> job.hasLost(topic, state));
        cluster.write(changesToLift(), Failure.Kind.DELETED);
        var left = changesToLift().stream().map(Owner.Change::owner).collect(Collectors.toSet());
        claimed.keySet().removeIf(topic -> !left.contains(Owner.topic(topic)));
        job.journal().overwritten().retainAll(claimed.keySet());
    }

    private List<Owner.Change> changesToLift() {
        List<Owner> topics = job.journal().topicThrottles().keySet().stream()
                .map(Owner::topic)
                .toList();
        return cluster.requireSettings(topics).entrySet().stream()
                .map(now -> new Owner.Change(
                        now.getKey(), now.getValue(), withoutOurs(now.getKey().name(), now.getValue())))
                .filter(change -> !change.keys().isEmpty())
                .toList();
    }

    private Map<String, String> withoutOurs(String topic, Map<String, String> now) {
        Map<String, String> saved = job.journal().topicThrottles().getOrDefault(topic, now);
        Map<String, String> result = new TreeMap<>(now);
        for (String key : ClusterState.TOPIC_THROTTLES) {
            Set<String> original = entriesIn(saved.get(key));
            Set<String> ours = entriesFor(key, origins.getOrDefault(topic, List.of()));
            Set<String> left = entriesIn(now.get(key));
            boolean touched;
            if (job.journal().overwritten().contains(topic)) {
                ours.add(ALL);
                touched = left.removeAll(ours) || (left.isEmpty() && now.containsKey(key));
                left.addAll(original);
            } else {
                ours.removeAll(original);
                touched = left.removeAll(ours);
            }
            if (touched) {
                boolean asItWas = left.equals(original) || (original.contains(ALL) && left.contains(ALL));
                String rest = left.isEmpty() ? null : String.join(",", left);
                result.compute(key, (unused, was) -> asItWas ? saved.get(key) : rest);
            }
        }
        return result;
    }

    /** As Kafka's tool has it: the replicas that a partition has send, and those that it gains receive. */
    private Set<String> entriesFor(String key, List<Move> from) {
        Set<String> entries = new LinkedHashSet<>();
        for (Move was : from) {
            List<Integer> gained = job.target(was.name()).replicas().stream()
                    .filter(broker -> !was.replicas().contains(broker))
                    .toList();
            (key.equals(ClusterState.THROTTLED_LEADERS) ? was.replicas() : gained)
                    .forEach(broker -> entries.add(was.partition() + ":" + broker));
        }
        return entries;
    }

    private static Set<String> entriesIn(@Nullable String list) {
        return Stream.ofNullable(list)
                .flatMap(text -> Stream.of(text.split(",", -1)))
                .map(String::strip)
                .filter(entry -> !entry.isEmpty())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
