package org.partitionlab.planner.internal.live;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** Reads a {@link ClusterState} from a running cluster. */
public final class LiveState {
    private LiveState() {}

    public static ClusterState read(Connection cluster) {
        Layout layout = cluster.layout();
        List<Integer> up =
                layout.brokers().stream().filter(Broker::live).map(Broker::id).toList();
        List<String> warnings = new ArrayList<>();
        Map<String, Map<String, String>> topics = new HashMap<>();
        cluster.settingsOf(layout.topics().stream()
                        .map(topic -> new ConfigResource(ConfigResource.Type.TOPIC, topic))
                        .toList())
                .forEach((topic, config) -> {
                    Map<String, String> settings = own(config, ClusterState.TOPIC_THROTTLES);
                    Stream.of("min.insync.replicas", "confluent.placement.constraints")
                            .map(config::get)
                            .filter(entry -> entry != null && entry.value() != null)
                            .forEach(entry -> settings.put(entry.name(), entry.value()));
                    topics.put(topic.name(), settings);
                });
        List<String> constrained = layout.topics().stream()
                .filter(topic -> !topics.getOrDefault(topic, Map.of())
                        .getOrDefault("confluent.placement.constraints", "")
                        .isEmpty())
                .toList();
        if (!constrained.isEmpty()) {
            warnings.add("Placement rules and observers are not honoured by this planner: " + Phrases.some(constrained)
                    + ".");
        }
        // Hosted clusters often hide their brokers' settings and disks. A plan can be made without either.
        Map<Integer, Map<String, String>> throttles = new HashMap<>();
        Map<String, Long> bytes = new HashMap<>();
        try {
            throttles.putAll(brokerThrottles(cluster, up));
            sizes(cluster, up)
                    .values()
                    .forEach(held -> held.forEach((partition, size) -> bytes.merge(partition, size, Math::max)));
        } catch (LabException e) {
            warnings.add("Sizes are not known. " + e.getMessage());
        }
        return new ClusterState(layout, true, topics, throttles, bytes, Map.of(), warnings);
    }

    static Map<Integer, Map<String, String>> brokerThrottles(Connection cluster, Collection<Integer> brokers) {
        Map<Integer, Map<String, String>> throttles = new TreeMap<>();
        cluster.settingsOf(brokers.stream()
                        .map(id -> new ConfigResource(ConfigResource.Type.BROKER, id.toString()))
                        .toList())
                .forEach((broker, config) ->
                        throttles.put(Integer.valueOf(broker.name()), own(config, ClusterState.BROKER_THROTTLES)));
        return throttles;
    }

    /** By broker, the bytes that it has of each partition, by name. */
    static Map<Integer, Map<String, Long>> sizes(Connection cluster, Collection<Integer> brokers) {
        Map<Integer, Map<String, Long>> sizes = new HashMap<>();
        cluster.ask(
                        "read the log directories",
                        admin -> admin.describeLogDirs(brokers).allDescriptions())
                .forEach((broker, folders) -> {
                    Map<String, Long> held = new HashMap<>();
                    folders.values()
                            .forEach(folder -> folder.replicaInfos()
                                    .forEach((partition, replica) ->
                                            held.merge(partition.toString(), replica.size(), Math::max)));
                    sizes.put(broker, held);
                });
        return sizes;
    }

    /** Those of the keys that were set on this very topic or broker, and do not come from a default. */
    private static Map<String, String> own(Config config, List<String> keys) {
        Set<ConfigEntry.ConfigSource> sources =
                Set.of(ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG, ConfigEntry.ConfigSource.DYNAMIC_BROKER_CONFIG);
        Map<String, String> values = new TreeMap<>();
        for (String key : keys) {
            ConfigEntry entry = config.get(key);
            if (entry != null && sources.contains(entry.source())) {
                values.put(key, Objects.requireNonNullElse(entry.value(), ""));
            }
        }
        return values;
    }
}
