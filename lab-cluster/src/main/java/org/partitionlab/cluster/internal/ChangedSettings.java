package org.partitionlab.cluster.internal;

import java.util.Map;
import java.util.Optional;
import org.apache.kafka.common.config.ConfigResource;

/** Looks a key up among the settings of one moment, which are those that {@code kafka-configs.sh} can change. */
public final class ChangedSettings {
    private ChangedSettings() {}

    public static Optional<String> ofTopic(
            Map<ConfigResource, Map<String, String>> settings, String topic, String key) {
        return find(settings, new ConfigResource(ConfigResource.Type.TOPIC, topic), key);
    }

    /** The broker's own value, or else the default for all brokers. */
    public static Optional<String> ofBroker(Map<ConfigResource, Map<String, String>> settings, int broker, String key) {
        return find(settings, new ConfigResource(ConfigResource.Type.BROKER, Integer.toString(broker)), key)
                .or(() -> find(settings, new ConfigResource(ConfigResource.Type.BROKER, ""), key));
    }

    private static Optional<String> find(
            Map<ConfigResource, Map<String, String>> settings, ConfigResource owner, String key) {
        return Optional.ofNullable(settings.getOrDefault(owner, Map.of()).get(key));
    }
}
