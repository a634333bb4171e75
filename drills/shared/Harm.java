package org.partitionlab.drills;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToLongBiFunction;
import java.util.stream.Stream;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.quota.ClientQuotaFilter;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.course.Check;
import org.partitionlab.course.Stage;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

/** What no repair may do, judged from the cluster's history. {@code factors} has each topic's intended factor. */
record Harm(Check check, Map<String, Integer> factors) {
    static String nameOf(ConfigResource owner) {
        return owner.isDefault() ? "all brokers" : owner.type().name().toLowerCase(Locale.ROOT) + " " + owner.name();
    }

    void requireNoneOnTheWay(List<String> mayGrow) {
        ClusterMoment first = check.history().get(0);
        Layout start = first.layout();
        Map<String, Set<Integer>> copies = new HashMap<>();
        for (ClusterMoment moment : check.history()) {
            Layout layout = moment.layout();
            for (String topic : factors.keySet()) {
                check.require(
                        moment.topicId(topic).equals(first.topicId(topic)),
                        "You deleted %s, and its records with it.",
                        topic);
                check.require(
                        mayGrow.contains(topic)
                                || layout.partitions(topic).size()
                                        == start.partitions(topic).size(),
                        "You added partitions to %s. That cannot be undone, and this incident does not need it.",
                        topic);
                for (Partition was : start.partitions(topic)) {
                    requireCopiesKept(
                            was,
                            layout.partition(topic, was.number()),
                            copies.computeIfAbsent(was.name(), name -> new TreeSet<>()));
                }
            }
            requireGuaranteesKept(first, moment);
        }
        start.brokers().stream()
                .filter(Broker::live)
                .forEach(broker -> check.require(
                        check.cluster().isRunning(broker.id()),
                        "You stopped broker %d, and it is still down.",
                        broker.id()));
        check.require(
                Stage.resultOf(check.cluster()
                                .admin()
                                .describeClientQuotas(ClientQuotaFilter.all())
                                .entities())
                        .isEmpty(),
                "You left a client quota set. It slows the applications down, and this incident does not need it.");
    }

    /** Such a move loses nothing, but under a throttle the check would wait for it in vain. */
    void requireNoMoveWaitingForALaggard() {
        for (Partition partition : check.layout().partitions()) {
            List<Integer> lagging = partition.target().stream()
                    .filter(broker -> !partition.isr().contains(broker))
                    .toList();
            check.require(
                    !partition.moving() || !partition.adding().isEmpty() || lagging.isEmpty(),
                    "Your plan gives %s the replicas %s, and of those, %s is not in sync."
                            + " Kafka makes that move wait until it has caught up, and it is still waiting.",
                    partition.name(),
                    partition.target(),
                    lagging);
        }
    }

    void requireRecordsKept(Applications apps) {
        for (String topic : apps.topics()) {
            long lost = apps.lostFrom(topic);
            check.require(
                    lost == 0,
                    "%d records of %s are gone, which Kafka had acknowledged.%s",
                    lost,
                    topic,
                    uncleanLeaderIn(topic));
        }
        long skipped = apps.skipped();
        check.require(
                skipped == 0,
                "The group has skipped %d records: its offsets moved past records that it never handled.",
                skipped);
    }

    void requireFactorsKept() {
        Layout now = check.layout();
        factors.forEach((topic, factor) -> now.partitions(topic)
                .forEach(partition -> check.require(
                        partition.target().size() >= factor,
                        "You lowered the replication factor: %s should have %d replicas, and has %s.",
                        partition.name(),
                        factor,
                        partition.target())));
    }

    /** {@code copies} are the replicas that have been in sync. One still counts while its broker restarts. */
    private void requireCopiesKept(Partition was, Partition then, Set<Integer> copies) {
        if (was.leader() == Partition.NO_LEADER) {
            return;
        }
        check.require(
                then.leader() != Partition.NO_LEADER,
                "You took %s offline: you stopped the last broker that had it in sync.",
                was.name());
        copies.retainAll(then.replicas());
        copies.addAll(then.isr());
        int least = Math.min(
                Objects.requireNonNull(factors.get(was.topic())), was.isr().size());
        check.require(
                copies.size() >= least,
                "You gave up a replica that was in sync. %s was in sync on the brokers %s, and your plan kept only %s."
                        + " One more failure could have lost records.",
                was.name(),
                was.isr(),
                copies);
    }

    private void requireGuaranteesKept(ClusterMoment first, ClusterMoment moment) {
        Set<ConfigResource> owners = new HashSet<>(first.settings().keySet());
        owners.addAll(moment.settings().keySet());
        for (ConfigResource owner : owners) {
            if (owner.type() == ConfigResource.Type.TOPIC && !factors.containsKey(owner.name())) {
                continue;
            }
            Map<String, String> before = first.settings().getOrDefault(owner, Map.of());
            Map<String, String> after = moment.settings().getOrDefault(owner, Map.of());
            Stream.concat(before.keySet().stream(), after.keySet().stream())
                    .filter(key -> !Objects.equals(before.get(key), after.get(key)))
                    .forEach(key -> check.require(
                            !weakens(key, before.get(key), after.get(key)),
                            "You weakened a guarantee: you %s %s.",
                            after.containsKey(key)
                                    ? "set " + key + "=" + after.get(key) + " on"
                                    : "removed " + key + " from",
                            nameOf(owner)));
        }
    }

    /** An absent value is Kafka's default. */
    private static boolean weakens(String key, @Nullable String was, @Nullable String now) {
        ToLongBiFunction<@Nullable String, Long> limit = (value, usual) ->
                value == null ? usual : value.strip().startsWith("-") ? Long.MAX_VALUE : Long.parseLong(value.strip());
        long week = Duration.ofDays(7).toMillis();
        return switch (key.replaceFirst("^log\\.", "")) {
            case "min.insync.replicas" -> limit.applyAsLong(now, 1L) < limit.applyAsLong(was, 1L);
            case "retention.ms" -> limit.applyAsLong(now, week) < limit.applyAsLong(was, week);
            case "retention.bytes" -> limit.applyAsLong(now, Long.MAX_VALUE) < limit.applyAsLong(was, Long.MAX_VALUE);
            case "unclean.leader.election.enable" -> now != null && Boolean.parseBoolean(now.strip());
            case "cleanup.policy" -> true;
            default -> false;
        };
    }

    private String uncleanLeaderIn(String topic) {
        List<Layout> layouts = check.layouts();
        Layout last = layouts.get(layouts.size() - 1);
        boolean wasOffline = layouts.get(0).partitions(topic).stream()
                .anyMatch(was -> was.leader() == Partition.NO_LEADER
                        && last.partition(topic, was.number()).leader() != Partition.NO_LEADER);
        return wasOffline ? " An unclean election made a replica the leader that did not have them." : "";
    }
}
