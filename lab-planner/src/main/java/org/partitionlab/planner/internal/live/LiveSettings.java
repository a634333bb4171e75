package org.partitionlab.planner.internal.live;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.DescribeConfigsOptions;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.config.ConfigResource;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.Phrases;

/**
 * The settings that somebody has given a running cluster. Reading them changes nothing. Kafka withholds secrets.
 *
 * @param brokers each running broker's, in the order of their ids
 * @param topics by topic, its own; none for a topic whose settings could not be read
 * @param features each feature's finalised level
 * @param warnings what could not be read
 */
public record LiveSettings(
        List<OfBroker> brokers,
        Map<String, Map<String, String>> topics,
        Map<String, Integer> features,
        List<String> warnings) {
    private static final int MOST_AT_ONCE = 1000;

    /** {@code value} is null if Kafka withholds it. */
    public record OfBroker(
            String broker,
            ConfigEntry.ConfigSource source,
            String key,
            @Nullable String value) {}

    public static LiveSettings read(Connection cluster, List<String> topics) {
        LiveSettings all = new LiveSettings(new ArrayList<>(), new TreeMap<>(), new TreeMap<>(), new ArrayList<>());
        List<ConfigResource> brokers = cluster.runningBrokers().stream()
                .map(Node::id)
                .sorted()
                .map(OwnSettings::broker)
                .toList();
        all.describe(
                cluster,
                brokers,
                (broker, entry) -> entry.synonyms().stream()
                        .filter(given -> given.source() != ConfigEntry.ConfigSource.DEFAULT_CONFIG)
                        .map(given -> new OfBroker(broker.name(), given.source(), given.name(), given.value()))
                        .forEach(all.brokers()::add));
        all.describe(cluster, topics.stream().map(OwnSettings::topic).toList(), (topic, entry) -> {
            Map<String, String> own = all.topics().computeIfAbsent(topic.name(), name -> new TreeMap<>());
            if (entry.source() == ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG && entry.value() != null) {
                own.put(entry.name(), entry.value());
            }
        });
        var features = cluster.ask(
                Request.LIST_BROKERS, admin -> admin.describeFeatures().featureMetadata());
        features.supportedFeatures().keySet().forEach(name -> all.features().put(name, 0));
        features.finalizedFeatures().forEach((name, level) -> all.features().put(name, (int) level.maxVersionLevel()));
        return all;
    }

    private void describe(
            Connection cluster, List<ConfigResource> owners, BiConsumer<ConfigResource, ConfigEntry> each) {
        Map<String, Throwable> errors = new TreeMap<>();
        for (List<ConfigResource> some : Batches.of(owners, MOST_AT_ONCE)) {
            var replies = cluster.askEach(
                    Request.READ_SETTINGS,
                    admin -> admin.describeConfigs(some, new DescribeConfigsOptions().includeSynonyms(true))
                            .values());
            for (ConfigResource owner : some) {
                replies.values()
                        .getOrDefault(owner, new Config(List.of()))
                        .entries()
                        .forEach(entry -> each.accept(owner, entry));
            }
            replies.errors().forEach((owner, error) -> errors.put(owner.name(), error));
        }
        errors.values().stream()
                .findFirst()
                .ifPresent(error -> warnings.add("The settings of " + Phrases.some(errors.keySet()) + ": "
                        + cluster.causeOf(Request.READ_SETTINGS, error)));
    }
}
