package org.partitionlab.versions.internal.upgrade;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.versions.internal.BrokerSettings;
import org.partitionlab.versions.internal.bridge.ReleaseApi;
import org.partitionlab.versions.internal.bridge.ReleaseClients;

/** Brings a new cluster into the state of the user's: its nodes, its dynamic settings and its topics. */
record FirstStart(MixedCluster cluster, UserCluster user, ReleaseApi from, Notebook notes) {
    static final String PLAIN_TOPIC = "rehearsal-plain";
    static final String TRANSACTIONAL_TOPIC = "rehearsal-transactions";

    /** Takes the topics that cannot be created out of the list. */
    void run(List<TopicGroup> topics) throws IOException, InterruptedException {
        cluster.prepare(user, notes);
        for (List<MixedNode> nodes : List.of(List.of(cluster.controller()), cluster.brokers())) {
            for (MixedNode node : nodes) {
                cluster.begin(node, from);
            }
            for (MixedNode node : nodes) {
                node.awaitStart().ifPresent(words -> {
                    throw new CannotGoOn("Kafka " + from.version() + " does not start " + node + ".", words);
                });
            }
        }
        setDynamic(user.clusterDefaults(), List.of(""));
        setDynamic(
                user.ofEachBroker(),
                MixedCluster.BROKERS.stream().map(String::valueOf).toList());
        // Whatever the user's defaults are, no record of the traffic may expire.
        Map<String, String> keepAll = Map.of("cleanup.policy", "delete", "retention.ms", "-1", "retention.bytes", "-1");
        Replies.of(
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
            Replies.refusal(requireNonNull(created.get(group.name()))).ifPresent(words -> {
                topics.remove(group);
                notes.leftOut("Topics that " + from.version() + " does not create (" + words + ")", group.members());
            });
        }
    }

    ReleaseClients startClients() {
        long most = Long.parseLong(cluster.brokers().get(0).own().getOrDefault("transaction.max.timeout.ms", "60000"));
        return from.clients(cluster.servers(), PLAIN_TOPIC, TRANSACTIONAL_TOPIC, (int) Math.min(most, 60_000));
    }

    private void setDynamic(BrokerSettings settings, List<String> brokers) throws InterruptedException {
        for (Map.Entry<String, String> setting :
                MixedCluster.fitted(settings, notes).entrySet()) {
            Map<ConfigResource, Collection<AlterConfigOp>> changes = new HashMap<>();
            brokers.forEach(name -> changes.put(
                    new ConfigResource(ConfigResource.Type.BROKER, name),
                    Replies.change(setting.getKey(), setting.getValue())));
            Replies.refusal(cluster.admin().incrementalAlterConfigs(changes).all())
                    .ifPresent(words ->
                            notes.leftOut("The dynamic setting " + setting.getKey() + ", which was refused: " + words));
        }
    }
}
