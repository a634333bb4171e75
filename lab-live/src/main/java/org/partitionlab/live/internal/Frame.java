package org.partitionlab.live.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.internal.ChangedSettings;
import org.partitionlab.cluster.internal.CopyRate;
import org.partitionlab.layout.Controller;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.layout.internal.Chip;
import org.partitionlab.layout.internal.Column;
import org.partitionlab.layout.internal.Picture;
import org.partitionlab.support.internal.Guarantees;
import org.partitionlab.support.internal.InternalTopics;
import org.partitionlab.support.internal.Phrases;

/**
 * One step of a timeline, as the page draws it.
 *
 * @param number the step's
 * @param columns the brokers, by rack
 * @param rows the topics: those in trouble first, and otherwise Kafka's own last
 * @param moves the reassignments in flight
 * @param copies the moves between disks that are in flight
 */
record Frame(
        long number,
        List<Health.Item> health,
        List<Voter> controllers,
        List<Column> columns,
        List<Row> rows,
        List<Move> moves,
        List<Copy> copies) {

    /**
     * A topic.
     *
     * @param internal whether it is one of Kafka's own
     * @param alarms how many partitions have each trouble, in words
     * @param notable the partitions that are in trouble, the worst first, and then those that move
     * @param cells one for each lane of each column
     */
    record Row(
            String topic,
            boolean internal,
            int partitions,
            List<String> alarms,
            List<Integer> notable,
            List<List<Chip>> cells) {}

    /** One replica on its way. {@code throttle} is in words. */
    record Move(String partition, int from, int to, List<Integer> leaving, boolean copied, String throttle) {}

    /** The same, between two disks of a broker. */
    record Copy(String partition, int broker, String path, String target, String throttle) {}

    /** A controller, and whether a fault of the network names it. */
    record Voter(int id, Controller.Role role, boolean faulty) {}

    /** {@code files} has each broker's {@code server.properties}. */
    static Frame of(Timeline timeline, Timeline.Step step, Map<Integer, Map<String, String>> files) {
        Layout now = timeline.seen(step.moment(), step.copies()).layout();
        Picture picture =
                new Picture(marksFrom(timeline.seen(step.before(), List.of()).layout(), now), now);
        Health health = new Health(now, step.moment().settings(), files);
        List<Column> columns = picture.columns();
        Map<String, Integer> worst = new HashMap<>();
        now.partitions().forEach(partition -> worst.merge(partition.topic(), rank(health, partition), Math::min));
        List<Row> rows = now.topics().stream()
                .sorted(Comparator.comparing((String topic) -> worst.getOrDefault(topic, 0))
                        .thenComparing(InternalTopics::includes))
                .map(topic -> rowOf(topic, picture, columns, health))
                .toList();
        List<Move> moves = now.partitions().stream()
                .flatMap(partition -> partition.adding().stream().map(to -> moveOf(partition, to, step.moment())))
                .toList();
        List<Voter> controllers = now.surroundings().controllers().stream()
                .map(one -> new Voter(one.id(), one.role(), now.surroundings().hasFaultAt(one.id())))
                .toList();
        List<Copy> copies =
                step.copies().stream().map(copy -> copyOf(copy, step.moment())).toList();
        return new Frame(step.number(), health.items(columns), controllers, columns, rows, moves, copies);
    }

    private static int rank(Health health, Partition partition) {
        return health.troublesOf(partition).stream()
                .findFirst()
                .map(trouble -> List.of(Health.Trouble.values()).indexOf(trouble))
                .orElse(Integer.MAX_VALUE);
    }

    /** A replica counts as new for as long as its move lasts, and those of a new topic do not. */
    private static Layout marksFrom(Layout before, Layout now) {
        Set<String> known = Set.copyOf(before.topics());
        List<Partition> partitions = Stream.concat(
                        before.partitions().stream(),
                        now.partitions().stream().filter(any -> !known.contains(any.topic())))
                .map(partition -> Partition.of(
                        partition.topic(),
                        partition.number(),
                        partition.replicas().stream()
                                .filter(id -> !partition.adding().contains(id))
                                .toList()))
                .toList();
        return new Layout(now.brokers(), partitions, before.surroundings());
    }

    private static Row rowOf(String topic, Picture picture, List<Column> columns, Health health) {
        List<Partition> partitions = picture.partitions(topic);
        Map<Health.Trouble, List<Integer>> troubled = new EnumMap<>(Health.Trouble.class);
        for (Partition partition : partitions) {
            health.troublesOf(partition)
                    .forEach(trouble -> troubled.computeIfAbsent(trouble, unused -> new ArrayList<>())
                            .add(partition.number()));
        }
        return new Row(
                topic,
                InternalTopics.includes(topic),
                partitions.size(),
                troubled.entrySet().stream()
                        .map(kind -> kind.getValue().size() + " " + kind.getKey().words)
                        .toList(),
                Stream.concat(
                                troubled.values().stream().flatMap(List::stream),
                                partitions.stream()
                                        .filter(any -> any.moving() || health.changesDisk(any))
                                        .map(Partition::number))
                        .distinct()
                        .toList(),
                columns.stream()
                        .flatMap(column -> column.lanes().stream().map(lane -> picture.chips(topic, column.id(), lane)))
                        .toList());
    }

    private static Move moveOf(Partition partition, int to, ClusterMoment moment) {
        long limit = CopyRate.limit(moment.settings(), partition, to);
        return new Move(
                partition.name(),
                partition.leader(),
                to,
                partition.removing(),
                partition.isr().contains(to),
                throttle(limit));
    }

    private static Copy copyOf(DiskCopy copy, ClusterMoment moment) {
        long limit = ChangedSettings.ofBroker(moment.settings(), copy.broker(), Guarantees.DISK_THROTTLE)
                .map(rate -> Long.valueOf(rate.strip()))
                .orElse(Long.MAX_VALUE);
        return new Copy(copy.name(), copy.broker(), copy.path(), copy.target(), throttle(limit));
    }

    private static String throttle(long limit) {
        return limit == Long.MAX_VALUE ? "no throttle" : "throttle " + Phrases.bytes(limit) + "/s";
    }
}
