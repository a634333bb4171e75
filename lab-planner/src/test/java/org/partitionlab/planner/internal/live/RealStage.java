package org.partitionlab.planner.internal.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.IsrHold;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.support.internal.KafkaReply;
import org.partitionlab.support.internal.Polling;

/** The stage on a real cluster, which tests share. Closing it checks that no record was lost, and clears the stage. */
final class RealStage implements Stage, AutoCloseable {

    // A broker remembers what it has copied under a throttle, by default for 11 seconds, which would slow the next
    // test down. With small fetches, a low throttle holds a move back from its start.
    static final String SHORT_MEMORY = "replication.quota.window.num=2";
    static final String SMALL_FETCHES = "replica.fetch.max.bytes=16384";
    static final String QUICK_RESTART = "broker.session.timeout.ms=1500";

    static final String SHORT_DISK_MEMORY = "alter.log.dirs.replication.quota.window.num=2";

    /** Brokers 1 to 4, each with the disks d0 and d1 in the folder. */
    static LabCluster withTwoDisks(Path folder) {
        LabCluster.Builder builder = LabCluster.builder().brokers(4);
        Stream.of(SHORT_MEMORY, SHORT_DISK_MEMORY, SMALL_FETCHES, QUICK_RESTART)
                .forEach(setting -> builder.setting(setting.split("=")[0], setting.split("=")[1]));
        for (int id = 1; id <= 4; id++) {
            builder.brokerSetting(id, "log.dirs", folder.resolve(id + "/d0") + "," + folder.resolve(id + "/d1"));
        }
        return builder.start();
    }

    private static final String PADDING = "x".repeat(1000);

    private final LabCluster cluster;
    private final Connection connection;
    private final int firstMoment;
    private final Map<TopicPartition, Integer> written = new HashMap<>();
    private IsrHold hold;

    RealStage(LabCluster cluster) {
        this.cluster = cluster;
        connection = new Connection(cluster.bootstrapServers(), null);
        firstMoment = cluster.history().size();
    }

    @Override
    public Cluster cluster() {
        return connection;
    }

    @Override
    public Time time() {
        return Time.REAL;
    }

    @Override
    public void create(String topic, List<List<Integer>> partitions) {
        var lists = IntStream.range(0, partitions.size()).boxed().collect(Collectors.toMap(n -> n, partitions::get));
        KafkaReply.get(cluster.admin()
                .createTopics(List.of(new NewTopic(topic, lists)))
                .all());
        settle();
    }

    @Override
    public void fill(String topic, int partition, int records) {
        try (var producer =
                new KafkaProducer<>(cluster.clientSettings(), new StringSerializer(), new StringSerializer())) {
            IntStream.range(0, records)
                    .mapToObj(number -> producer.send(new ProducerRecord<>(topic, partition, "" + number, PADDING)))
                    .toList()
                    .forEach(KafkaReply::get);
        }
        written.put(new TopicPartition(topic, partition), records);
    }

    @Override
    public void grow(String topic) {
        var more = NewPartitions.increaseTo(now().layout().partitions(topic).size() + 1);
        KafkaReply.get(cluster.admin().createPartitions(Map.of(topic, more)).all());
    }

    @Override
    public void delete(String topic) {
        KafkaReply.get(cluster.admin().deleteTopics(List.of(topic)).all());
        written.keySet().removeIf(partition -> partition.topic().equals(topic));
        settle();
    }

    @Override
    public void stop(int broker) {
        cluster.stopBroker(broker);
    }

    @Override
    public void start(int broker) {
        cluster.startBroker(broker);
        cluster.awaitInSync();
    }

    @Override
    public void hold(boolean held) {
        if (held && hold == null) {
            hold = cluster.holdIsrChanges();
        } else if (!held && hold != null) {
            hold.close();
            hold = null;
        }
    }

    @Override
    public void settle() {
        cluster.awaitMetadata();
    }

    @Override
    public void awaitMoves() {
        cluster.awaitReassignments();
    }

    @Override
    public Moment now() {
        List<ClusterMoment> history = cluster.history();
        return momentOf(history.get(history.size() - 1));
    }

    @Override
    public List<Moment> history() {
        return cluster.history().stream()
                .skip(firstMoment)
                .map(RealStage::momentOf)
                .toList();
    }

    private static Moment momentOf(ClusterMoment moment) {
        SortedSet<String> throttles = new TreeSet<>();
        moment.settings()
                .forEach((owner, settings) -> settings.forEach((key, value) -> {
                    if (key.contains("throttled") || key.equals(ClusterState.DISK_RATE)) {
                        throttles.add((owner.isDefault() ? Owner.ALL_BROKERS.name() : owner.name()) + " " + key + "="
                                + value);
                    }
                }));
        return new Moment(moment.layout(), throttles);
    }

    @Override
    public void close() {
        try (connection) {
            hold(false);
            cluster.brokerIds().stream().filter(id -> !cluster.isRunning(id)).forEach(cluster::startBroker);
            try {
                assertRecords();
            } finally {
                KafkaReply.get(
                        cluster.admin().deleteTopics(cluster.layout().topics()).all());
                var rates = ClusterState.BROKER_THROTTLES.stream().collect(Collectors.toMap(key -> key, key -> "any"));
                assertThat(connection.change(Stream.concat(
                                        cluster.brokerIds().stream().map(Owner::broker), Stream.of(Owner.ALL_BROKERS))
                                .map(owner -> new Owner.Change(owner, rates, Map.of()))
                                .toList()))
                        .isEmpty();
                settle();
            }
        }
    }

    private void assertRecords() {
        Map<String, Object> settings = new HashMap<>(cluster.clientSettings());
        settings.putAll(Map.of("auto.offset.reset", "earliest", "fetch.max.wait.ms", 10));
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(written.keySet());
            Map<TopicPartition, Long> ends = consumer.endOffsets(written.keySet());
            Map<TopicPartition, List<Integer>> read = new HashMap<>();
            Polling.every(Duration.ofMillis(1)).atMost(Duration.ofMinutes(1)).until(() -> {
                if (!written.isEmpty()) {
                    consumer.poll(Duration.ofMillis(20))
                            .forEach(record -> read.computeIfAbsent(
                                            new TopicPartition(record.topic(), record.partition()),
                                            unused -> new ArrayList<>())
                                    .add(Integer.valueOf(record.key())));
                }
                return ends.entrySet().stream().allMatch(end -> consumer.position(end.getKey()) >= end.getValue());
            });
            written.forEach((partition, count) -> assertThat(read.get(partition))
                    .as("the records of %s", partition)
                    .isEqualTo(IntStream.range(0, count).boxed().toList()));
        }
    }
}
