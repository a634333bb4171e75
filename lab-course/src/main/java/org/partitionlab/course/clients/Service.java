package org.partitionlab.course.clients;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.Ledger;
import org.partitionlab.cluster.Reading;
import org.partitionlab.cluster.internal.ClientSettings;
import org.partitionlab.support.internal.KafkaReply;
import org.partitionlab.support.internal.Polling;

/**
 * A consumer group of real consumers, which counts the records that it handles. Each instance polls, works through the
 * batch, and commits. Its settings are Kafka's defaults, but for quicker heartbeats and retries.
 *
 * <p>A call that waits throws a {@link ClientFailure} if an instance has ended on an error, or after half a minute.
 */
public final class Service {
    /** In a setting's value, it stands for the instance's number. */
    public static final String INSTANCE = "{instance}";

    private static final Duration LIMIT = Duration.ofSeconds(30);

    private final LabCluster cluster;
    private final String group;
    private final String topic;
    private final Ledger ledger;
    private final Reading handled;
    private final SortedMap<Integer, Member> members = new ConcurrentSkipListMap<>();
    private final List<Member> paused = new ArrayList<>();
    private volatile Map<String, String> settings = Map.of();
    private volatile Habits habits = Habits.QUICK;
    private volatile SortedMap<Integer, Share> lastCount = Collections.emptySortedMap();

    /**
     * One instance's partitions, by their numbers, between two calls of {@link #countRevoked}.
     *
     * @param had at the first
     * @param has at the second
     * @param revoked those that were taken from it in between, also if it got them back
     */
    public record Share(Set<Integer> had, Set<Integer> has, Set<Integer> revoked) {}

    /**
     * What an instance's own code does.
     *
     * @param work how long it takes for a record with this value
     * @param commitsFirst whether it commits a batch before the work, and not after it
     * @param crashesAfter after so many records it ends, with no further commit; 0 for never
     */
    public record Habits(Function<String, Duration> work, boolean commitsFirst, int crashesAfter) {
        public static final Habits QUICK = taking(value -> Duration.ZERO);

        public static Habits taking(Function<String, Duration> work) {
            return new Habits(work, false, 0);
        }
    }

    public Service(LabCluster cluster, String group, String topic, Ledger ledger) {
        this.cluster = cluster;
        this.group = group;
        this.topic = topic;
        this.ledger = ledger;
        handled = ledger.newReading();
    }

    public String group() {
        return group;
    }

    public String topic() {
        return topic;
    }

    /** For the instances that start from now on. */
    public Service with(Map<String, String> consumerSettings) {
        settings = Map.copyOf(consumerSettings);
        return this;
    }

    /** For the instances that start from now on. */
    public Service with(Habits code) {
        habits = code;
        return this;
    }

    /** Starts instances, numbered from 1, until so many run. It returns once the group has shared out the topic. */
    public synchronized void scaleTo(int instances) {
        dropEnded();
        IntStream.rangeClosed(1, instances)
                .filter(number -> !members.containsKey(number))
                .forEach(this::start);
        awaitStable();
    }

    /** Stops one instance and starts it again. It stays away until the group has reacted, if the group is told. */
    public synchronized void restart(int number) {
        Member member = members.remove(number);
        if (member == null) {
            throw new ClientFailure(group + " has no instance " + number + ".");
        }
        member.beginStop();
        member.awaitStop();
        if (!member.isStatic) {
            awaitStable();
        }
        start(number);
        awaitStable();
    }

    /** Stops all instances. They can be started again. */
    public synchronized void stop() {
        members.values().forEach(Member::beginStop);
        members.values().forEach(Member::awaitStop);
        members.clear();
        paused.clear();
    }

    /** The command {@code apps} for a task that runs only this service, with one instance. */
    public synchronized String apps(String verb) {
        if (verb.equals("stop")) {
            stop();
        } else if (verb.equals("start") && members.isEmpty()) {
            scaleTo(1);
        }
        return group + (members.isEmpty() ? " is stopped.\n" : " is running.\n");
    }

    /** No instance polls until {@link #resume}. Their heartbeats go on. */
    public synchronized void pause() {
        if (paused.isEmpty()) {
            paused.addAll(members.values());
            paused.forEach(member -> member.turn.acquireUninterruptibly());
        }
    }

    public synchronized void resume() {
        paused.forEach(member -> member.turn.release());
        paused.clear();
    }

    public synchronized boolean isPaused() {
        return !paused.isEmpty();
    }

    /** Returns once the group has handled and committed all that the topic has now, or an instance has crashed. */
    public void awaitCaughtUp() {
        Map<TopicPartition, OffsetSpec> ends = new HashMap<>();
        partitions().forEach(partition -> ends.put(partition, OffsetSpec.latest()));
        var found = KafkaReply.get(cluster.admin().listOffsets(ends).all());
        awaitThat(
                "has not reached the end of " + topic,
                () -> found.entrySet().stream()
                        .allMatch(end -> members.values().stream()
                                .anyMatch(member -> member.committed.getOrDefault(end.getKey(), -1L)
                                                >= end.getValue().offset()
                                        && !member.owesWork)));
    }

    /** Returns once no rebalance is under way, and each partition has its instance. */
    public void awaitStable() {
        awaitThat("has not shared out " + topic + " among its instances", this::isStable);
    }

    /** How many partitions each running instance has, by its number. */
    public SortedMap<Integer, Integer> shares() {
        SortedMap<Integer, Integer> shares = new TreeMap<>();
        members.forEach((number, member) -> {
            if (member.failure == null && !member.crashed) {
                shares.put(number, member.assigned.size());
            }
        });
        return shares;
    }

    /** How many partitions were taken from instances that are still running, since the last call. */
    public int countRevoked() {
        SortedMap<Integer, Share> count = new TreeMap<>();
        members.forEach((number, member) -> {
            Share before = lastCount.get(number);
            count.put(
                    number,
                    new Share(
                            before == null ? Set.of() : before.has(),
                            numbers(member.assigned),
                            numbers(member.revoked)));
            member.revoked.clear();
        });
        lastCount = Collections.unmodifiableSortedMap(count);
        return (int) count.values().stream()
                .flatMap(share -> share.revoked().stream())
                .distinct()
                .count();
    }

    /** What the last {@link #countRevoked} found, by instance. */
    public SortedMap<Integer, Share> lastCount() {
        return lastCount;
    }

    private static Set<Integer> numbers(Set<TopicPartition> partitions) {
        return partitions.stream().map(TopicPartition::partition).collect(Collectors.toUnmodifiableSet());
    }

    /** What its instances have handled, from the first start on. */
    public Reading handled() {
        return handled;
    }

    /** The records that Kafka has acknowledged, and that it has not handled. */
    public List<Ledger.Entry> missing() {
        return handled.missing(ledger.entries(Ledger.Fate.ACKNOWLEDGED));
    }

    private void dropEnded() {
        members.values().removeIf(member -> {
            boolean ended = member.failure != null || member.crashed;
            if (ended) {
                member.awaitStop();
            }
            return ended;
        });
    }

    private void start(int number) {
        Map<String, Object> all = ClientSettings.admin(cluster.bootstrapServers());
        all.put("fetch.max.wait.ms", "50");
        // Under the newer protocol, the broker sets this, and a consumer refuses it.
        if (!settings.getOrDefault("group.protocol", "").equalsIgnoreCase("consumer")) {
            all.put("heartbeat.interval.ms", "100");
        }
        settings.forEach((key, value) -> all.put(key, value.replace(INSTANCE, Integer.toString(number))));
        all.putAll(Map.of(
                "group.id",
                group,
                "client.id",
                clientId(number),
                "enable.auto.commit",
                "false",
                "allow.auto.create.topics",
                "false"));
        Member member =
                new Member("Instance " + number + " of " + group, all, habits, value -> handled.saw(value, value));
        members.put(number, member);
        member.start(topic);
    }

    private String clientId(int number) {
        return group + "-" + number;
    }

    // Kafka 3.9 has only the older way to ask for a group's state.
    @SuppressWarnings({"deprecation", "removal"})
    private boolean isStable() {
        if (members.isEmpty()) {
            return true;
        }
        ConsumerGroupDescription described;
        try {
            described = requireNonNull(KafkaReply.get(cluster.admin()
                            .describeConsumerGroups(List.of(group))
                            .all())
                    .get(group));
        } catch (GroupIdNotFoundException noMemberYet) {
            return false;
        }
        Map<String, Set<TopicPartition>> given = new HashMap<>();
        described
                .members()
                .forEach(member ->
                        given.put(member.clientId(), member.assignment().topicPartitions()));
        return described.state().name().equals("STABLE")
                && given.values().stream().mapToInt(Set::size).sum()
                        == partitions().size()
                && members.entrySet().stream()
                        .allMatch(member -> member.getValue().assigned.equals(given.get(clientId(member.getKey()))));
    }

    private List<TopicPartition> partitions() {
        List<ClusterMoment> history = cluster.history();
        return history.get(history.size() - 1).layout().partitions(topic).stream()
                .map(partition -> new TopicPartition(topic, partition.number()))
                .toList();
    }

    private void awaitThat(String otherwise, BooleanSupplier condition) {
        boolean holds = Polling.every(Duration.ofMillis(10))
                .slowingTo(Duration.ofMillis(50))
                .atMost(LIMIT)
                .until(() -> {
                    for (Member member : members.values()) {
                        ClientFailure failure = member.failure;
                        if (failure != null) {
                            throw failure;
                        }
                    }
                    return members.values().stream().anyMatch(member -> member.crashed) || condition.getAsBoolean();
                });
        if (!holds) {
            throw new ClientFailure("After " + LIMIT.toSeconds() + " s, " + group + " " + otherwise + ".");
        }
    }
}
