package org.partitionlab.live.internal;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Disk;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.InternalTopics;
import org.partitionlab.support.internal.Phrases;

/**
 * What the controller's log does not hold, and so is known only for the present. What is unknown is absent or null.
 *
 * @param spans by partition, its end offset less its first. Compaction and transactions leave fewer records than that
 * @param progress by {@code partition>broker}, the percentage of the leader's bytes that a new replica has; and by
 * {@code partition>broker:path}, that of a copy between disks
 * @param disks by {@code broker:path}, what a disk holds, in words
 * @param groups by name
 * @param moreGroups how many groups there are besides these
 */
record Figures(
        Map<String, Long> spans,
        Map<String, Long> progress,
        Map<String, String> disks,
        List<Group> groups,
        @Nullable Integer moreGroups) {

    /**
     * A consumer group. While it has members, {@code unread} are the partitions of its topics that none of them has.
     */
    record Group(
            String name,
            @Nullable Integer coordinator,
            boolean rebalancing,
            @Nullable Lag lag,
            @Nullable List<Member> members,
            List<String> unread) {}

    /**
     * How far a group is behind, in offsets.
     *
     * @param known the sum over the partitions where that is known
     * @param unknown the other partitions that it reads, or has committed for
     */
    record Lag(long known, List<String> unknown) {}

    /** One of a group's consumers, and the partitions that it reads. */
    record Member(String id, String client, List<String> partitions) {}

    /** The layout may be newer than the readings. A partition that has gone offline since then is unknown. */
    static Figures of(Readings read, Layout layout) {
        Set<TopicPartition> online = layout.partitions().stream()
                .filter(partition -> partition.leader() != Partition.NO_LEADER)
                .map(Figures::idOf)
                .collect(toSet());
        Map<TopicPartition, Long> ends = new HashMap<>(read.ends());
        ends.keySet().retainAll(online);
        Map<String, Long> spans = new HashMap<>();
        ends.forEach((partition, end) -> Optional.ofNullable(read.starts().get(partition))
                .filter(start -> start <= end)
                .ifPresent(start -> spans.put(partition.toString(), end - start)));
        List<Group> groups = read.groups().stream()
                .map(group -> new Group(
                        group.name(),
                        group.coordinator(),
                        group.rebalancing(),
                        lag(group, ends, spans),
                        members(group),
                        unread(group, layout)))
                .toList();
        Map<String, String> disks = read.disks().stream()
                .filter(disk -> layout.isLive(disk.broker()))
                .collect(Collectors.toMap(
                        disk -> disk.broker() + ":" + disk.path(),
                        disk -> disk.failed() ? "FAILED" : Phrases.bytes(disk.bytes())));
        return new Figures(spans, progress(read, layout), disks, groups, moreGroups(read, layout));
    }

    private static long percent(long copied, long whole) {
        return copied >= whole ? 100 : 100 * copied / whole;
    }

    /** A group does not tell its subscription, so its topics are those of which a member has a partition. */
    private static List<String> unread(Readings.Group group, Layout layout) {
        Set<TopicPartition> held = requireNonNullElse(group.members(), List.<Readings.Member>of()).stream()
                .flatMap(member -> member.partitions().stream())
                .collect(toSet());
        return names(held.stream()
                .map(TopicPartition::topic)
                .distinct()
                .flatMap(topic -> layout.partitions(topic).stream())
                .map(Figures::idOf)
                .filter(partition -> !held.contains(partition))
                .toList());
    }

    /** No broker lists the groups of an offline partition of the offsets topic, and none reports an error for them. */
    private static @Nullable Integer moreGroups(Readings read, Layout layout) {
        List<Partition> homes = layout.partitions(InternalTopics.OFFSETS);
        if (homes.isEmpty()) {
            return 0;
        }
        Integer count = read.groupCount();
        // A leader that did not give its offsets was not asked for its groups either, or has only just taken over.
        boolean allAsked = homes.stream()
                .allMatch(home ->
                        home.leader() != Partition.NO_LEADER && read.ends().containsKey(idOf(home)));
        return count == null || !allAsked ? null : count - read.groups().size();
    }

    private static @Nullable Lag lag(Readings.Group group, Map<TopicPartition, Long> ends, Map<String, Long> spans) {
        Map<TopicPartition, Long> commits = group.commits();
        if (commits == null) {
            return null;
        }
        Set<TopicPartition> partitions = new HashSet<>(commits.keySet());
        if (group.members() != null) {
            group.members().forEach(member -> partitions.addAll(member.partitions()));
        }
        long known = 0;
        List<TopicPartition> unknown = new ArrayList<>();
        for (TopicPartition partition : partitions) {
            Long commit = commits.get(partition);
            Long end = ends.get(partition);
            // With no commit, or one beyond the end, the consumer's own settings decide where it goes on.
            if (commit != null && end != null && commit <= end) {
                known += end - commit;
            } else if (commit != null || !Objects.equals(spans.get(partition.toString()), 0L)) {
                unknown.add(partition);
            }
        }
        return partitions.isEmpty() ? null : new Lag(known, names(unknown));
    }

    private static @Nullable List<Member> members(Readings.Group group) {
        return group.members() == null
                ? null
                : group.members().stream()
                        .map(member -> new Member(member.id(), member.client(), names(member.partitions())))
                        .sorted(Comparator.comparing(Member::client).thenComparing(Member::id))
                        .toList();
    }

    private static Map<String, Long> progress(Readings read, Layout layout) {
        Map<String, Long> progress = new HashMap<>();
        for (Partition partition : layout.partitions()) {
            for (int broker : partition.adding()) {
                Optional<Long> whole = size(read, partition.topic(), partition.number(), partition.leader());
                Optional<Long> copied = size(read, partition.topic(), partition.number(), broker);
                if (whole.isPresent() && copied.isPresent() && layout.isLive(broker)) {
                    progress.put(partition.name() + ">" + broker, percent(copied.get(), whole.get()));
                }
            }
        }
        for (Disk disk : read.disks()) {
            disk.replicas().stream()
                    .filter(copy -> copy.arriving() && layout.isLive(disk.broker()))
                    .forEach(copy -> size(read, copy.topic(), copy.partition(), disk.broker())
                            .ifPresent(whole -> progress.put(
                                    copy.name() + ">" + disk.broker() + ":" + disk.path(),
                                    percent(copy.bytes(), whole))));
        }
        return progress;
    }

    private static Optional<Long> size(Readings read, String topic, int partition, int broker) {
        return read.disks().stream()
                .filter(disk -> disk.broker() == broker)
                .flatMap(disk -> disk.replicas().stream())
                .filter(replica ->
                        replica.partition() == partition && replica.topic().equals(topic) && !replica.arriving())
                .map(Disk.Replica::bytes)
                .findFirst();
    }

    private static List<String> names(Collection<TopicPartition> partitions) {
        return partitions.stream()
                .sorted(Comparator.comparing(TopicPartition::topic).thenComparingInt(TopicPartition::partition))
                .map(String::valueOf)
                .toList();
    }

    private static TopicPartition idOf(Partition partition) {
        return new TopicPartition(partition.topic(), partition.number());
    }
}
