package org.partitionlab.rehearsal.internal.upgrade;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.ReleaseClients;

/** Brings a new cluster into the state of the user's: its nodes, its dynamic settings and its topics. */
record FirstStart(Cluster cluster, Setup setup, ReleaseApi from, Notebook notes) {
    static final String PLAIN_TOPIC = "rehearsal-plain";
    static final String TRANSACTIONAL_TOPIC = "rehearsal-transactions";

    /** Takes the topics that cannot be created out of the list. */
    void run(List<TopicGroup> topics) throws InterruptedException {
        cluster.open(setup, from).ifPresent(words -> {
            throw new CannotGoOn(new Event.CallFailed("start a cluster on " + from.version()), words);
        });
        Stream.of(Part.CONTROLLER, Part.BROKERS).forEach(part -> notes.account().rehearsed(part, setup.keysOf(part)));
        setup.security().description().ifPresent(notes::remark);
        setDynamic(Part.ALL_BROKERS, List.of(""));
        setDynamic(
                Part.ONE_BROKER,
                Node.BROKERS.stream()
                        .map(broker -> Integer.toString(broker.id()))
                        .toList());
        // Whatever the user's defaults are, no record of the traffic may expire.
        Map<String, String> keepAll = Map.of("cleanup.policy", "delete", "retention.ms", "-1", "retention.bytes", "-1");
        CannotGoOn.unless(
                "create its own topics",
                cluster.admin()
                        .createTopics(Stream.of(PLAIN_TOPIC, TRANSACTIONAL_TOPIC)
                                .map(name -> new NewTopic(name, 3, (short) 3).configs(keepAll))
                                .toList())
                        .all());
        var created = cluster.admin()
                .createTopics(topics.stream().map(TopicGroup::newTopic).toList())
                .values();
        for (TopicGroup group : List.copyOf(topics)) {
            Optional<String> refusal = KafkaWords.refusalOf(requireNonNull(created.get(group.name())));
            if (refusal.isEmpty()) {
                notes.account().rehearsed(Part.TOPICS, group.members());
            } else {
                topics.remove(group);
                notes.account()
                        .leftOut(
                                Part.TOPICS,
                                group.members(),
                                from.version() + " does not create them (" + refusal.get() + ")");
            }
        }
    }

    ReleaseClients startClients() {
        long most = Long.parseLong(cluster.brokers().get(0).own().getOrDefault("transaction.max.timeout.ms", "60000"));
        return from.clients(cluster.connection(), PLAIN_TOPIC, TRANSACTIONAL_TOPIC, (int) Math.min(most, 60_000));
    }

    private void setDynamic(Part part, List<String> brokers) throws InterruptedException {
        for (Map.Entry<String, String> setting : setup.of(part).entrySet()) {
            Map<ConfigResource, Collection<AlterConfigOp>> changes = new HashMap<>();
            brokers.forEach(name -> changes.put(
                    new ConfigResource(ConfigResource.Type.BROKER, name),
                    Cluster.change(setting.getKey(), setting.getValue())));
            List<String> key = List.of(setting.getKey());
            KafkaWords.refusalOf(
                            cluster.admin().incrementalAlterConfigs(changes).all())
                    .ifPresentOrElse(
                            words -> notes.account().leftOut(part, key, "The lab's brokers refuse it (" + words + ")"),
                            () -> notes.account().rehearsed(part, key));
        }
    }
}
