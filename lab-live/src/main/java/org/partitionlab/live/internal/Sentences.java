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
import org.partitionlab.cluster.internal.MetadataState;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.Guarantees;
import org.partitionlab.support.internal.Phrases;

/** Says what changed between two states of a cluster. */
final class Sentences {
    /** More changes of one kind than this are counted, and not named. */
    private static final int MOST_NAMED = 3;

    private static final String OF_KAFKAS_OWN = "changes in Kafka's own topics";
    private static final List<String> DETAILS = List.of("ISRs changed", OF_KAFKAS_OWN);

    private final MetadataState was;
    private final MetadataState now;
    private final List<String> parts = new ArrayList<>();

    /** By what is said of them when they are many. */
    private final Map<String, List<String>> ofPartitions = new LinkedHashMap<>();

    private Sentences(MetadataState was, MetadataState now) {
        this.was = was;
        this.now = now;
    }

    /** Empty if nothing changed that the page shows. */
    static String between(MetadataState was, MetadataState now) {
        if (now.followsGap()) {
            // Comparing the two would tell a broker that stopped as one that crashed.
            return "the controller trimmed its log, so the steps that led here are unknown";
        }
        Sentences sentences = new Sentences(was, now);
        sentences.brokers();
        sentences.topics();
        sentences.settings();
        return String.join("; ", sentences.parts);
    }

    private void brokers() {
        SortedSet<Integer> ids = new TreeSet<>(was.brokers().keySet());
        ids.addAll(now.brokers().keySet());
        for (int id : ids) {
            MetadataState.Registration before = was.brokers().get(id);
            MetadataState.Registration after = now.brokers().get(id);
            String what = after == null ? "was unregistered" : before == null ? "registered" : changeOf(before, after);
            if (!what.isEmpty()) {
                parts.add("broker " + id + " " + what);
            }
        }
    }

    private String changeOf(MetadataState.Registration before, MetadataState.Registration after) {
        if (before.broker().live() && !after.broker().live()) {
            // A broker that leads nothing has nothing to hand over, and so stops just as it would crash.
            boolean led =
                    was.layout().leadersByBroker().getOrDefault(before.broker().id(), 0) > 0;
            return before.stopping() ? "stopped" : led ? "crashed" : "went down";
        }
        if (!before.broker().live() && after.broker().live()) {
            return "is running";
        }
        return after.stopping() && !before.stopping() ? "is stopping" : "";
    }

    private void topics() {
        SortedSet<String> names = new TreeSet<>(was.topics().keySet());
        names.addAll(now.topics().keySet());
        List<String> ofTopics = new ArrayList<>();
        for (String name : names) {
            MetadataState.Topic before = was.topics().get(name);
            MetadataState.Topic after = now.topics().get(name);
            if (after == null) {
                ofTopics.add(name + " was deleted");
            } else if (before == null || !before.id().equals(after.id())) {
                ofTopics.add(name + " was created with "
                        + Phrases.count(after.partitions().size(), "partition", "partitions"));
            } else if (!before.equals(after)) {
                if (after.partitions().size() > before.partitions().size()) {
                    ofTopics.add(name + " grew to " + after.partitions().size() + " partitions");
                }
                IntStream.range(0, before.partitions().size())
                        .forEach(number -> partition(
                                before.partitions().get(number),
                                after.partitions().get(number)));
            }
        }
        if (!parts.isEmpty()) {
            // When a broker comes or goes, these follow, and the picture shows them.
            ofPartitions.keySet().removeAll(DETAILS);
        }
        addSome(ofTopics, "topics changed");
        // A new leader is the news, and an ISR the detail.
        ofPartitions.entrySet().stream()
                .sorted(Comparator.comparing(kind -> DETAILS.indexOf(kind.getKey())))
                .forEach(kind -> addSome(kind.getValue(), kind.getKey()));
    }

    private void partition(Partition before, Partition after) {
        String name = after.name();
        if (after.moving() && !after.target().equals(before.target())) {
            note(after, "partitions began to move", name + " began to move to " + list(after.target()));
        } else if (before.moving() && !after.moving()) {
            if (Set.copyOf(after.replicas()).equals(Set.copyOf(before.target()))) {
                note(after, "moves are complete", name + " has moved to " + list(after.replicas()));
            } else {
                note(after, "moves were cancelled", "the move of " + name + " was cancelled");
            }
        } else if (!after.replicas().equals(before.replicas())) {
            note(after, "replica lists changed", name + " now has the replicas " + list(after.replicas()));
        } else if (after.leader() == before.leader() && !after.isr().equals(before.isr())) {
            String isr = after.isr().isEmpty() ? "empty" : list(after.isr());
            note(after, "ISRs changed", "the ISR of " + name + " is now " + isr);
        }
        if (after.leader() != before.leader() && after.leader() == Partition.NO_LEADER) {
            note(after, "partitions are offline", name + " is offline");
        } else if (after.leader() != before.leader()) {
            note(after, "partitions have a new leader", name + " is now led by " + after.leader());
        }
    }

    private void settings() {
        Set<ConfigResource> owners = new HashSet<>(was.settings().keySet());
        owners.addAll(now.settings().keySet());
        SortedSet<String> changes = new TreeSet<>();
        for (ConfigResource owner : owners) {
            boolean topic = owner.type() == ConfigResource.Type.TOPIC;
            if (topic
                    && !(was.topics().containsKey(owner.name()) && now.topics().containsKey(owner.name()))) {
                continue;
            }
            String name = topic
                    ? owner.name()
                    : owner.isDefault()
                            ? "all brokers"
                            : owner.type().name().toLowerCase(Locale.ROOT) + " " + owner.name();
            Map<String, String> before = was.settings().getOrDefault(owner, Map.of());
            Map<String, String> after = now.settings().getOrDefault(owner, Map.of());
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

    private void note(Partition of, String many, String one) {
        // Otherwise the 50 partitions of the offsets topic would drown out the user's own.
        String kind = of.topic().startsWith("__") ? OF_KAFKAS_OWN : many;
        ofPartitions.computeIfAbsent(kind, unused -> new ArrayList<>()).add(one);
    }

    private void addSome(List<String> each, String many) {
        parts.addAll(each.size() > MOST_NAMED ? List.of(each.size() + " " + many) : each);
    }

    private static String list(List<Integer> brokers) {
        return brokers.stream().map(String::valueOf).collect(joining(","));
    }
}
