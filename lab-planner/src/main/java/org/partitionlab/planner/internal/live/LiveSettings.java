package org.partitionlab.planner.internal.live;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.DescribeConfigsOptions;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.support.internal.Phrases;

/**
 * The settings that somebody has given a running cluster. Reading them changes nothing. Kafka withholds secrets.
 *
 * @param file those in the files of the brokers
 * @param clusterDefaults the dynamic ones for all brokers
 * @param ofEachBroker the dynamic ones of single brokers
 * @param topics by topic, its own
 * @param features each feature's finalised level
 * @param warnings what could not be read, or differs between brokers
 */
public record LiveSettings(
        Map<String, String> file,
        Map<String, String> clusterDefaults,
        Map<String, String> ofEachBroker,
        Map<String, Map<String, String>> topics,
        Map<String, Integer> features,
        List<String> warnings) {
    private static final int MOST_AT_ONCE = 1000;

    public static LiveSettings read(Connection cluster, List<String> topics) {
        LiveSettings all = new LiveSettings(
                new TreeMap<>(), new TreeMap<>(), new TreeMap<>(), new TreeMap<>(), new TreeMap<>(), new ArrayList<>());
        SortedSet<String> differing = new TreeSet<>();
        List<ConfigResource> brokers = cluster.runningBrokers().stream()
                .map(Node::id)
                .sorted()
                .map(OwnSettings::broker)
                .toList();
        all.describe(
                cluster,
                brokers,
                (broker, entry) -> entry.synonyms().forEach(given -> {
                    Map<String, String> place =
                            switch (given.source()) {
                                case STATIC_BROKER_CONFIG -> all.file();
                                case DYNAMIC_DEFAULT_BROKER_CONFIG -> all.clusterDefaults();
                                case DYNAMIC_BROKER_CONFIG -> all.ofEachBroker();
                                default -> new HashMap<>();
                            };
                    if (given.value() != null
                            && !place.computeIfAbsent(given.name(), key -> given.value())
                                    .equals(given.value())) {
                        differing.add(given.name());
                    }
                }));
        if (!differing.isEmpty()) {
            all.warnings()
                    .add("Where the brokers differ, all values but the first broker's: " + Phrases.some(differing)
                            + ".");
        }
        all.describe(cluster, topics.stream().map(OwnSettings::topic).toList(), (topic, entry) -> {
            if (entry.source() == ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG && entry.value() != null) {
                all.topics()
                        .computeIfAbsent(topic.name(), name -> new TreeMap<>())
                        .put(entry.name(), entry.value());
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
