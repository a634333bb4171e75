package org.partitionlab.live.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.layout.Disk;
import org.partitionlab.layout.Partition;
import org.partitionlab.layout.internal.Picture;
import org.partitionlab.support.internal.Guarantees;
import org.partitionlab.support.internal.InternalTopics;
import org.partitionlab.support.internal.Phrases;

/** Says what changed between two states of a cluster. */
final class Sentences {
    /** More changes of one kind than this are counted, and not named. */
    private static final int MOST_NAMED = 3;

    private static final String OF_KAFKAS_OWN = "changes in Kafka's own topics";
    private static final String PLACED = "replicas were placed on disks";
    private static final List<String> DETAILS = List.of("ISRs changed", PLACED, OF_KAFKAS_OWN);

    private final Timeline.Seen was;
    private final Timeline.Seen now;
    private final List<String> parts = new ArrayList<>();

    /** By what is said of them when they are many. */
    private final Map<String, List<String>> ofPartitions = new LinkedHashMap<>();

    private Sentences(Timeline.Seen was, Timeline.Seen now) {
        this.was = was;
        this.now = now;
    }

    /** Empty if nothing changed that the page shows. */
    static String between(Timeline.Seen was, Timeline.Seen now) {
        if (now.moment().followsGap() && !now.moment().equals(was.moment())) {
            // Comparing the two would tell a broker that stopped as one that crashed.
            return "the controller trimmed its log, so the steps that led here are unknown";
        }
        Sentences sentences = new Sentences(was, now);
        NodeSentences nodes = new NodeSentences(was, now);
        sentences.parts.addAll(nodes.network());
        sentences.parts.addAll(nodes.controllers());
        sentences.parts.addAll(nodes.brokers());
        sentences.disks();
        sentences.copies();
        sentences.topics();
        sentences.settings();
        return String.join("; ", sentences.parts);
    }

    private void disks() {
        Map<DiskPlaces.Replica, Disk> before = DiskPlaces.in(was.layout());
        DiskPlaces.in(now.layout()).forEach((replica, disk) -> {
            Disk earlier = before.get(replica);
            if (earlier == null) {
                note(replica.topic(), PLACED, replica.name() + " is on " + nameOf(disk));
            } else if (!earlier.path().equals(disk.path())) {
                note(
                        replica.topic(),
                        "replicas have moved between disks",
                        replica.name() + " has moved to " + nameOf(disk));
            }
        });
    }

    private String nameOf(Disk disk) {
        return Picture.nameOf(disk, now.layout().surroundings().disks()) + " of broker " + disk.broker();
    }

    private void copies() {
        List<DiskCopy> before = was.copies();
        List<DiskCopy> after = now.copies();
        before.stream()
                .filter(copy -> !after.contains(copy) && copy.canBeInFlight(now.layout()))
                .forEach(copy -> note(
                        copy.topic(),
                        "moves between disks were given up",
                        "the move of " + copy.name() + " to " + copy.target() + " was given up"));
        after.stream()
                .filter(copy -> !before.contains(copy))
                .forEach(copy -> note(
                        copy.topic(),
                        "replicas began to move between disks",
                        copy.name() + " began to move to " + copy.target()));
    }

    private void topics() {
        Picture both = new Picture(was.layout(), now.layout());
        List<String> deleted = new ArrayList<>();
        List<String> created = new ArrayList<>();
        List<String> grown = new ArrayList<>();
        for (String name : both.topics()) {
            List<Partition> before = both.earlierPartitions(name);
            List<Partition> after = both.partitions(name);
            if (after.isEmpty()) {
                deleted.add(name + " was deleted");
            } else if (!was.moment().topicId(name).equals(now.moment().topicId(name))) {
                created.add(name + " was created with " + Phrases.count(after.size(), "partition", "partitions"));
            } else if (!before.equals(after)) {
                if (after.size() > before.size()) {
                    grown.add(name + " grew to " + after.size() + " partitions");
                }
                IntStream.range(0, before.size()).forEach(number -> partition(before.get(number), after.get(number)));
            }
        }
        if (!parts.isEmpty()) {
            // When a broker comes or goes, these follow, and the picture shows them.
            ofPartitions.keySet().removeAll(DETAILS);
        }
        addSome(deleted, "topics were deleted");
        addSome(created, "topics were created");
        addSome(grown, "topics grew");
        // A new leader is the news, and an ISR the detail.
        ofPartitions.entrySet().stream()
                .sorted(Comparator.comparing(kind -> DETAILS.indexOf(kind.getKey())))
                .forEach(kind -> addSome(kind.getValue(), kind.getKey()));
    }

    private void partition(Partition before, Partition after) {
        String name = after.name();
        if (after.moving() && !after.target().equals(before.target())) {
            note(after.topic(), "partitions began to move", name + " began to move to " + list(after.target()));
        } else if (before.moving() && !after.moving()) {
            if (Set.copyOf(after.replicas()).equals(Set.copyOf(before.target()))) {
                note(after.topic(), "moves are complete", name + " has moved to " + list(after.replicas()));
            } else {
                note(after.topic(), "moves were cancelled", "the move of " + name + " was cancelled");
            }
        } else if (!after.replicas().equals(before.replicas())) {
            note(after.topic(), "replica lists changed", name + " now has the replicas " + list(after.replicas()));
        } else if (after.leader() == before.leader() && !after.isr().equals(before.isr())) {
            note(after.topic(), "ISRs changed", changeOfIsr(before, after));
        }
        if (after.leader() != before.leader() && after.leader() == Partition.NO_LEADER) {
            note(after.topic(), "partitions are offline", name + " is offline");
        } else if (after.leader() != before.leader()) {
            note(after.topic(), "partitions have a new leader", name + " is now led by " + after.leader());
        }
    }

    private static String changeOfIsr(Partition before, Partition after) {
        List<Integer> left =
                before.isr().stream().filter(id -> !after.isr().contains(id)).toList();
        List<Integer> joined =
                after.isr().stream().filter(id -> !before.isr().contains(id)).toList();
        String isr = "the ISR of " + after.name();
        if (left.isEmpty() == joined.isEmpty()) {
            return isr + " is now " + list(after.isr());
        }
        List<Integer> who = left.isEmpty() ? joined : left;
        return (who.size() == 1 ? "broker " : "brokers ") + list(who) + (left.isEmpty() ? " joined " : " left ") + isr;
    }

    private void settings() {
        Set<ConfigResource> owners = new HashSet<>(was.moment().settings().keySet());
        owners.addAll(now.moment().settings().keySet());
        SortedSet<String> changes = new TreeSet<>();
        for (ConfigResource owner : owners) {
            boolean topic = owner.type() == ConfigResource.Type.TOPIC;
            if (topic
                    && Stream.of(was, now)
                            .anyMatch(state ->
                                    state.moment().topicId(owner.name()).isEmpty())) {
                continue;
            }
            String name = topic
                    ? owner.name()
                    : owner.isDefault()
                            ? "all brokers"
                            : owner.type().name().toLowerCase(Locale.ROOT) + " " + owner.name();
            Map<String, String> before = was.moment().settings().getOrDefault(owner, Map.of());
            Map<String, String> after = now.moment().settings().getOrDefault(owner, Map.of());
            // A broker's values are left out, since one may be a password.
            Stream.concat(before.keySet().stream(), after.keySet().stream())
                    .filter(key -> !Objects.equals(before.get(key), after.get(key)))
                    .forEach(key -> {
                        boolean throttle = Guarantees.isThrottle(key);
                        String what = throttle
                                ? "a throttle"
                                : topic && after.containsKey(key) ? key + "=" + after.get(key) : key;
                        changes.add(what
                                + (after.getOrDefault(key, "").isEmpty() ? " was removed from " : " was set on ")
                                + name);
                    });
        }
        addSome(List.copyOf(changes), "settings changed");
    }

    private void note(String topic, String many, String one) {
        // Otherwise the 50 partitions of the offsets topic would drown out the user's own.
        String kind = InternalTopics.includes(topic) ? OF_KAFKAS_OWN : many;
        ofPartitions.computeIfAbsent(kind, unused -> new ArrayList<>()).add(one);
    }

    private void addSome(List<String> each, String many) {
        parts.addAll(each.size() > MOST_NAMED ? List.of(each.size() + " " + many) : each);
    }

    private static String list(List<Integer> brokers) {
        return brokers.stream().map(String::valueOf).collect(joining(","));
    }
}
