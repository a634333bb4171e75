package org.partitionlab.drills;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

@Exercise(brokers = 4, settings = Incident.NO_ELECTIONS)
class FullDiskTest {
    private static final int MB = 1_000_000;

    /** Each large partition has an even number of megabytes, so no disk is ever close to this. */
    private static final long ALERT = 13 * MB;

    /** Each partition's two brokers, by their place among the incident's, and its megabytes. */
    private static final List<List<Integer>> PARTITIONS = List.of(
            List.of(0, 2, 6),
            List.of(1, 0, 4),
            List.of(3, 0, 4),
            List.of(0, 1, 4),
            List.of(1, 2, 0),
            List.of(2, 3, 0),
            List.of(3, 1, 0),
            List.of(2, 3, 0));

    @Task(1)
    void drill(Check check) {
        try (Incident incident = new Incident(check)) {
            List<List<Integer>> drawn = incident.draw.someOf(PARTITIONS.size(), PARTITIONS);
            String topic = incident.topic(
                    2,
                    drawn.stream()
                            .map(one -> one.subList(0, 2).stream()
                                    .map(incident.brokers::get)
                                    .toList())
                            .toList(),
                    Map.of());
            incident.topic(2, Incident.spread(4, 2, incident.brokers), Map.of());
            incident.create();
            incident.apps.writeEvery(Duration.ofSeconds(1));
            IntStream.range(0, drawn.size())
                    .filter(number -> drawn.get(number).get(2) > 0)
                    .forEach(number -> {
                        incident.apps.write(
                                topic, List.of(number), 2 * drawn.get(number).get(2), MB / 2);
                        incident.permit(may -> may.butReplicas(topic, number));
                    });
            Layout before = incident.layout();

            incident.handOver(
                    "One disk is 90% full, though each broker has as many replicas as the others. Each has"
                            + " one disk of 20 MB, whatever size Kafka reports for it."
                            + " The alert clears when no disk holds more than 13 MB. We need every record."
                            + " Please copy as few bytes as you can.",
                    2);

            incident.settle();
            Map<TopicPartition, Long> sizes = sizes(check);
            Layout now = incident.layout();
            incident.requireGone(used(incident.culprit(), now, sizes) <= ALERT, "a disk holds more than 13 MB.");
            for (int broker : incident.others()) {
                check.require(
                        used(broker, now, sizes) <= ALERT,
                        "Now the alert is on for broker %d, which holds %d MB.",
                        broker,
                        used(broker, now, sizes) / MB);
            }
            long copied = before.diff(now).reassigned().stream()
                    .mapToLong(moved -> sizeOf(moved, sizes)
                            * moved.replicas().stream()
                                    .filter(id -> !before.partition(moved.topic(), moved.number())
                                            .replicas()
                                            .contains(id))
                                    .count())
                    .sum();
            check.require(
                    copied / MB <= 6,
                    "Your answer copied %d MB, and 6 MB would have been enough. On a real cluster, each"
                            + " copy can take hours.",
                    copied / MB);
            incident.debrief(
                    "broker %d had all four large partitions of %s. Kafka spreads replicas by their number,"
                            + " and not by their size.",
                    incident.culprit(), topic);
        }
    }

    private static Map<TopicPartition, Long> sizes(Check check) {
        Map<TopicPartition, Long> sizes = new HashMap<>();
        Stage.resultOf(check.cluster()
                        .admin()
                        .describeLogDirs(check.cluster().brokerIds())
                        .allDescriptions())
                .values()
                .stream()
                .flatMap(disks -> disks.values().stream())
                .forEach(disk -> disk.replicaInfos()
                        .forEach((partition, replica) -> sizes.merge(partition, replica.size(), Math::max)));
        return sizes;
    }

    /** By the layout, since a broker deletes a replica that has moved away only a little later. */
    private static long used(int broker, Layout layout, Map<TopicPartition, Long> sizes) {
        return layout.partitions().stream()
                .filter(partition -> partition.replicas().contains(broker))
                .mapToLong(partition -> sizeOf(partition, sizes))
                .sum();
    }

    private static long sizeOf(Partition partition, Map<TopicPartition, Long> sizes) {
        return requireNonNull(sizes.get(new TopicPartition(partition.topic(), partition.number())));
    }
}
