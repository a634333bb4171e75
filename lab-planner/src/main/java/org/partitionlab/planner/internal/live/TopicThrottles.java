package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;

/** A job's entries in the topics' lists of throttled replicas. Other people's entries stay. */
final class TopicThrottles {

    /** Kafka's protocol holds 32,767 bytes in a setting's value, and a longer one ends the client's thread. */
    private static final int LONGEST_LIST = 32_000;

    private static final String ALL = "*";

    private final Connection cluster;
    private final Job job;

    /** By topic, the lists that the job's partitions may have been moved from. */
    private final Map<String, List<Move>> origins;

    TopicThrottles(Connection cluster, Job job) {
        this.cluster = cluster;
        this.job = job;
        origins = Stream.concat(job.journal().rollback().stream(), job.journal().detours().stream())
                .collect(Collectors.groupingBy(Move::topic));
    }

    /**
     * Throttles the moves of these partitions, each given as it is at rest, and no others of the job's in the topic.
     * The journal has the topic from before its first entry is written until its last is seen to be gone.
     */
    void cover(String topic, List<Partition> partitions) throws IOException {
        Journal journal = job.journal();
        Map<String, String> now =
                partitions.isEmpty() && !journal.topicThrottles().containsKey(topic) ? null : read(topic);
        if (now == null) {
            return;
        }
        Map<String, String> wanted = withoutOurs(topic, now);
        Map<String, String> others = onlyThrottles(wanted);
        boolean learnt = !others.equals(journal.topicThrottles().put(topic, others));
        List<Move> from = partitions.stream()
                .map(was -> new Move(topic, was.number(), was.replicas()))
                .toList();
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
        requireNoError(
                Request.WRITE_THROTTLES,
                cluster.settings().write(List.of(new OwnSettings.Change(OwnSettings.topic(topic), now, wanted))));
        if (partitions.isEmpty() && wanted.equals(read(topic))) {
            journal.topicThrottles().remove(topic);
            journal.overwritten().remove(topic);
        }
    }

    /** Null if the topic was deleted. */
    private @Nullable Map<String, String> read(String topic) {
        var read = cluster.settings().read(List.of(OwnSettings.topic(topic)));
        requireNoError(Request.READ_SETTINGS, read.errors());
        return read.values().get(OwnSettings.topic(topic));
    }

    /** Takes the job's entries out of every list, reads that back, and strikes those topics from the journal. */
    void lift(ClusterState state) {
        Map<String, Map<String, String>> claimed = job.journal().topicThrottles();
        claimed.keySet()
                .removeIf(topic ->
                        !job.owns(topic, state) && !state.facts().hidden().containsKey(topic));
        requireNoError(Request.WRITE_THROTTLES, cluster.settings().write(changesToLift()));
        claimed.keySet()
                .retainAll(changesToLift().stream()
                        .map(change -> change.owner().name())
                        .collect(Collectors.toSet()));
        job.journal().overwritten().retainAll(claimed.keySet());
    }

    private List<OwnSettings.Change> changesToLift() {
        var read = cluster.settings()
                .read(job.journal().topicThrottles().keySet().stream()
                        .map(OwnSettings::topic)
                        .toList());
        requireNoError(Request.READ_SETTINGS, read.errors());
        return read.values().entrySet().stream()
                .map(now -> new OwnSettings.Change(
                        now.getKey(), now.getValue(), withoutOurs(now.getKey().name(), now.getValue())))
                .filter(change -> !change.from().equals(change.to()))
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
                result.compute(
                        key,
                        (unused, was) -> asItWas ? saved.get(key) : left.isEmpty() ? null : String.join(",", left));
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
            (key.startsWith("leader") ? was.replicas() : gained)
                    .forEach(broker -> entries.add(was.partition() + ":" + broker));
        }
        return entries;
    }

    private static Map<String, String> onlyThrottles(Map<String, String> settings) {
        Map<String, String> own = new TreeMap<>(settings);
        own.keySet().retainAll(ClusterState.TOPIC_THROTTLES);
        return own;
    }

    private static Set<String> entriesIn(@Nullable String list) {
        return Stream.ofNullable(list)
                .flatMap(text -> Stream.of(text.split(",", -1)))
                .map(String::strip)
                .filter(entry -> !entry.isEmpty())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** A topic that was deleted has lost its throttles with it. */
    private void requireNoError(Request request, Map<ConfigResource, Throwable> errors) {
        errors.values().stream()
                .filter(error -> !(error instanceof UnknownTopicOrPartitionException))
                .findFirst()
                .ifPresent(error -> {
                    throw cluster.failure(request, error);
                });
    }
}
