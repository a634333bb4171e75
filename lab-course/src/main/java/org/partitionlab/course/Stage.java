package org.partitionlab.course;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.ElectionType;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.ElectionNotNeededException;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.Ledger;
import org.partitionlab.cluster.internal.compat.KafkaJars;
import org.partitionlab.course.clients.Feed;
import org.partitionlab.course.clients.Service;
import org.partitionlab.course.internal.clusters.Clients;
import org.partitionlab.course.internal.clusters.TopicRemoval;
import org.partitionlab.course.internal.commands.Backfill;
import org.partitionlab.course.internal.engine.SectionRun;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.transcript.Transcript;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.LayoutDiff;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.KafkaReply;

/**
 * What walkthroughs and checks share: a cluster, quiet ways to set it up and inspect it, and ways to tell the student
 * what is going on. Only {@link #say}, {@link #show} and {@link #showChange} appear in the transcript.
 */
public abstract sealed class Stage permits Scene, Check {
    final SectionRun section;
    final Transcript transcript;

    Stage(SectionRun section) {
        this.section = section;
        transcript = section.transcript();
    }

    /** The cluster, which starts on first use. */
    public LabCluster cluster() {
        return section.cluster();
    }

    /** Goes on with a new, empty cluster: the exercise's usual one, with these changes. */
    public void useCluster(Consumer<LabCluster.Builder> changes) {
        section.replace(changes);
    }

    /** Adds a paragraph to the transcript. Text between backticks is code. */
    public void say(String format, Object... arguments) {
        // What a check says is often that all is well.
        section.requireNoDamage();
        transcript.add(new Entry.Note(arguments.length == 0 ? format : String.format(Locale.ROOT, format, arguments)));
    }

    /** Plays a part that shows something which Kafka chooses at random, such as "the brokers". */
    public void varies(String what, Runnable part) {
        transcript.add(new Entry.Varies(what));
        part.run();
        transcript.add(new Entry.EndVaries());
    }

    /** Draws these topics as they are now, and returns the picture of the whole cluster. */
    public Layout show(String... topics) {
        Layout now = layout();
        transcript.add(new Entry.Picture(null, now.only(topics)));
        return now;
    }

    /** Draws these topics as they were and as they are, and returns that difference. */
    public LayoutDiff showChange(Layout before, String... topics) {
        LayoutDiff diff = before.only(topics).diff(layout().only(topics));
        transcript.add(new Entry.Picture(diff.before(), diff.after()));
        return diff;
    }

    /** The cluster as it is now. */
    public Layout layout() {
        return section.layout();
    }

    /** How many partitions a topic has; 0 if there is no such topic. */
    public int partitionCount(String topic) {
        return layout().partitions(topic).size();
    }

    /** Each partition's replicas, by partition number. */
    public List<List<Integer>> replicas(String topic) {
        return layout().partitions(topic).stream().map(Partition::replicas).toList();
    }

    /** The value that applies to a topic, whether its own or a default. */
    public String topicSetting(String topic, String key) {
        ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, topic);
        var configs = resultOf(admin().describeConfigs(List.of(resource)).all());
        return requireNonNull(configs.get(resource)).get(key).value();
    }

    /** The settings that a topic has of its own, sorted by key. */
    public Map<String, String> ownSettings(String topic) {
        List<ClusterMoment> history = cluster().history();
        return history.get(history.size() - 1)
                .settings()
                .getOrDefault(new ConfigResource(ConfigResource.Type.TOPIC, topic), Map.of());
    }

    /** Deletes those of these topics that exist. */
    public void deleteTopics(String... topics) {
        TopicRemoval.delete(cluster(), layout().only(topics).topics());
    }

    /** Creates a topic. The assignment is written as for {@code --replica-assignment}: {@code "1:2,2:3"}. */
    public void createTopic(String topic, String assignment) {
        List<List<Integer>> replicas = assignment(assignment);
        Map<Integer, List<Integer>> byNumber = new HashMap<>();
        replicas.forEach(list -> byNumber.put(byNumber.size(), list));
        resultOf(admin().createTopics(List.of(new NewTopic(topic, byNumber))).all());
    }

    /** Creates a topic of factor 1, with its partitions placed on brokers 1 to 3 in turn. */
    public void createTopic(String topic, int partitions) {
        createTopic(
                topic,
                IntStream.range(0, partitions)
                        .mapToObj(number -> Integer.toString(number % 3 + 1))
                        .collect(joining(",")));
    }

    /** Creates a topic as {@link #createTopic(String, String)} does, and writes 40 records with keys to it. */
    public Snapshot createTopicWithRecords(String topic, String assignment) {
        createTopic(topic, assignment);
        produce(topic, keys("entry", 40), " written");
        return snapshot(topic);
    }

    /** Reassigns every partition of a topic, and waits for the moves. The assignment is as for {@link #createTopic}. */
    public void reassign(String topic, String assignment) {
        reassign(Map.of(topic, assignment));
    }

    /** Reassigns several topics at once, which is quicker than one after another. The keys are their names. */
    public void reassign(Map<String, String> assignments) {
        Map<TopicPartition, Optional<NewPartitionReassignment>> moves = new HashMap<>();
        assignments.forEach((topic, assignment) -> {
            List<List<Integer>> lists = assignment(assignment);
            for (int number = 0; number < lists.size(); number++) {
                moves.put(
                        new TopicPartition(topic, number),
                        Optional.of(new NewPartitionReassignment(lists.get(number))));
            }
        });
        resultOf(admin().alterPartitionReassignments(moves).all());
        cluster().awaitReassignments();
    }

    /** Runs a preferred election for every partition of a topic. */
    public void elect(String topic) {
        Set<TopicPartition> partitions = layout().partitions(topic).stream()
                .map(partition -> new TopicPartition(topic, partition.number()))
                .collect(Collectors.toSet());
        var errors = resultOf(
                admin().electLeaders(ElectionType.PREFERRED, partitions).partitions());
        errors.values().stream()
                .flatMap(Optional::stream)
                .filter(error -> !(error instanceof ElectionNotNeededException))
                .findFirst()
                .ifPresent(error -> {
                    throw new KafkaException(error);
                });
    }

    /** Writes one record for each key, in order, from a new producer. The value is {@code key + label}. */
    public List<Message> produce(String topic, List<String> keys, String label) {
        try (Producer<String, String> producer = newProducer(Map.of())) {
            List<Future<RecordMetadata>> sent = keys.stream()
                    .map(key -> producer.send(new ProducerRecord<>(topic, key, key + label)))
                    .toList();
            producer.flush();
            List<Message> written = new ArrayList<>();
            for (String key : keys) {
                RecordMetadata at = resultOf(sent.get(written.size()));
                written.add(new Message(at.partition(), at.offset(), key, key + label));
            }
            return List.copyOf(written);
        }
    }

    /** Writes records of this size to partition 0, dated so many minutes apart. The last is half that time old. */
    public void backfill(String topic, int records, int minutes, int bytes) {
        new Backfill(topic, records, Duration.ofMinutes(minutes), bytes).writeTo(cluster());
    }

    /** The keys {@code prefix-0} up to, but not including, {@code prefix-count}. */
    public static List<String> keys(String prefix, int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> prefix + "-" + number)
                .toList();
    }

    /** Every record of a topic, partition by partition. */
    public List<Message> consume(String topic) {
        return Message.of(Clients.read(cluster(), topic));
    }

    /** A producer of text, with these settings on top of the lab's. The caller closes it. */
    public Producer<String, String> newProducer(Map<String, String> settings) {
        return Clients.newProducer(cluster(), settings);
    }

    /** A consumer of text that starts at the earliest offset and commits only when told. The caller closes it. */
    public KafkaConsumer<String, String> newConsumer(Map<String, String> settings) {
        return Clients.newConsumer(cluster(), settings);
    }

    /**
     * Commits an offset for a group, with no leader epoch. Unlike a consumer that had read that far, the group then
     * cannot detect a truncation.
     */
    public void commit(String group, String topic, int partition, long offset) {
        section.belongings().taskCommitsFor(group);
        try (var consumer = newConsumer(Map.of("group.id", group))) {
            TopicPartition read = new TopicPartition(topic, partition);
            consumer.assign(List.of(read));
            consumer.commitSync(Map.of(read, new OffsetAndMetadata(offset)));
        }
    }

    /** Numbered records for this topic. They count as the task's own, also while an answer runs. */
    public Feed feed(String topic) {
        Feed feed = section.services().feed(cluster(), topic);
        section.belongings()
                .taskWritesTo(topic, value -> feed.ledger().find(value).isPresent());
        return feed;
    }

    /** A consumer group that has no instance yet, and counts this ledger's records. It stops when the cluster does. */
    public Service service(String group, String topic, Ledger ledger) {
        section.belongings().taskCommitsFor(group);
        return section.services().add(new Service(cluster(), group, topic, ledger));
    }

    /** Whether the loaded release is this one or a later one, for a part of a walkthrough that needs a new feature. */
    public static boolean kafkaIsAtLeast(int major, int minor) {
        return KafkaJars.isAtLeast(major, minor);
    }

    /** A topic's identity, replicas and records, to compare with later. */
    public Snapshot snapshot(String topic) {
        return new Snapshot(topic, topicId(topic), layout().partitions(topic), consume(topic));
    }

    /** Waits for an Admin call or a send, and throws Kafka's own exception if it fails. */
    public static <T> T resultOf(Future<T> call) {
        return KafkaReply.get(call);
    }

    Uuid topicId(String topic) {
        var topics = resultOf(admin().describeTopics(List.of(topic)).allTopicNames());
        return requireNonNull(topics.get(topic)).topicId();
    }

    private Admin admin() {
        return cluster().admin();
    }

    /** Each partition's replicas, from an assignment such as {@code "1:2,2:3"}. */
    public static List<List<Integer>> assignment(String assignment) {
        return Stream.of(assignment.split(",", -1))
                .map(replicas -> Stream.of(replicas.split(":", -1))
                        .map(String::strip)
                        .map(Integer::valueOf)
                        .toList())
                .toList();
    }
}
