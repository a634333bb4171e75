package org.partitionlab.planner.internal.live;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.DescribeConfigsOptions;
import org.jspecify.annotations.Nullable;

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

    /** {@code value} is null if Kafka withholds it. */
    public record OfBroker(
            String broker,
            ConfigEntry.ConfigSource source,
            String key,
            @Nullable String value) {}

    public static LiveSettings read(Connection cluster, List<String> topics) {
        LiveSettings all = new LiveSettings(new ArrayList<>(), new TreeMap<>(), new TreeMap<>(), new ArrayList<>());
        List<Owner> brokers = cluster.runningBrokers().stream()
                .map(broker -> Owner.broker(broker.id()))
                .toList();
        all.describe(
                cluster,
                brokers,
                (broker, entry) -> entry.synonyms().stream()
                        .filter(given -> given.source() != ConfigEntry.ConfigSource.DEFAULT_CONFIG)
                        .map(given -> new OfBroker(broker.name(), given.source(), given.name(), given.value()))
                        .forEach(all.brokers()::add));
        all.describe(cluster, topics.stream().map(Owner::topic).toList(), (topic, entry) -> {
            Map<String, String> own = all.topics().computeIfAbsent(topic.name(), name -> new TreeMap<>());
            if (entry.source() == ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG && entry.value() != null) {
                own.put(entry.name(), entry.value());
            }
        });
        var features = cluster.calls.ask(
                Request.LIST_BROKERS, admin -> admin.describeFeatures().featureMetadata());
        features.supportedFeatures().keySet().forEach(name -> all.features().put(name, 0));
        features.finalizedFeatures().forEach((name, level) -> all.features().put(name, (int) level.maxVersionLevel()));
        return all;
    }

    private void describe(Connection cluster, List<Owner> owners, BiConsumer<Owner, ConfigEntry> each) {
        var how = new DescribeConfigsOptions().includeSynonyms(true);
        var replies = Batches.ask(owners, some -> cluster.configs(some, how, (owner, config) -> config.entries()));
        for (Owner owner : owners) {
            replies.values().getOrDefault(owner, List.of()).forEach(entry -> each.accept(owner, entry));
        }
        SortedMap<String, Failure> errors = new TreeMap<>();
        replies.errors().forEach((owner, error) -> errors.put(owner.name(), error));
        Failure.warning("The settings of", errors).ifPresent(warnings::add);
    }
}
