package org.partitionlab.cluster;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.cluster.internal.MetadataState;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Partition;
import org.partitionlab.layout.Surroundings;

/**
 * A history built in memory, one state for each call. It starts with brokers 1 to 4, and the topic {@code orders}.
 * It is in this package since only here can a {@link ClusterMoment} be made.
 */
public final class MadeUpHistory {
    private final List<ClusterMoment> moments = new ArrayList<>();
    private final Map<Integer, MetadataState.Registration> brokers = new HashMap<>();
    private final Map<String, MetadataState.Topic> topics = new HashMap<>();
    private final Map<ConfigResource, Map<String, String>> settings = new HashMap<>();

    public MadeUpHistory() {
        IntStream.rangeClosed(1, 4).forEach(this::start);
        create("orders");
    }

    public List<ClusterMoment> moments() {
        return List.copyOf(moments);
    }

    public MadeUpHistory start(int broker) {
        return register(broker, true);
    }

    public MadeUpHistory stop(int broker) {
        return register(broker, false);
    }

    /** The controller hears it again, with no new start. */
    public MadeUpHistory unfence(int broker) {
        brokers.put(
                broker,
                new MetadataState.Registration(
                        new Broker(broker, null, true), brokers.get(broker).epoch(), false));
        return next();
    }

    public MadeUpHistory create(String topic) {
        topics.put(
                topic,
                new MetadataState.Topic(Uuid.randomUuid(), List.of(Partition.of(topic, 0, List.of(1))), Map.of()));
        return next();
    }

    public MadeUpHistory delete(String topic) {
        topics.remove(topic);
        settings.remove(new ConfigResource(ConfigResource.Type.TOPIC, topic));
        return next();
    }

    /** An empty value removes the setting. The owner is a topic's name, a broker's id, or empty for all brokers. */
    public MadeUpHistory set(String owner, String key, String value) {
        var resource = new ConfigResource(
                owner.matches("\\d*") ? ConfigResource.Type.BROKER : ConfigResource.Type.TOPIC, owner);
        Map<String, String> own = new HashMap<>(settings.getOrDefault(resource, Map.of()));
        own.put(key, value);
        own.remove(key, "");
        settings.put(resource, own);
        settings.remove(resource, Map.of());
        return next();
    }

    private MadeUpHistory register(int broker, boolean live) {
        brokers.put(broker, new MetadataState.Registration(new Broker(broker, null, live), moments.size(), false));
        return next();
    }

    private MadeUpHistory next() {
        moments.add(new ClusterMoment(
                new MetadataState(
                        Instant.EPOCH,
                        Map.copyOf(brokers),
                        Map.copyOf(topics),
                        Map.copyOf(settings),
                        MetadataState.Access.NONE,
                        Set.of(),
                        false),
                List.of(),
                Surroundings.NONE,
                Map.of()));
        return this;
    }
}
