package org.partitionlab.cluster.internal;

import java.util.HashMap;
import java.util.Map;

/** The settings of the lab's own clients: quick to retry, and able to find the cluster after all of it was down. */
public final class ClientSettings {
    private ClientSettings() {}

    public static Map<String, Object> admin(String bootstrapServers) {
        return new HashMap<>(Map.of(
                "bootstrap.servers", bootstrapServers,
                "retry.backoff.ms", "20",
                "reconnect.backoff.ms", "20",
                "metadata.recovery.strategy", "rebootstrap",
                "enable.metrics.push", "false"));
    }

    /** For a producer that sends at once. */
    public static Map<String, Object> producer(String bootstrapServers) {
        Map<String, Object> settings = admin(bootstrapServers);
        settings.put("linger.ms", "0");
        return settings;
    }

    /** For a consumer that starts at the earliest offset, and changes nothing unless it is told to. */
    public static Map<String, Object> consumer(String bootstrapServers) {
        Map<String, Object> settings = admin(bootstrapServers);
        settings.put("fetch.max.wait.ms", "10");
        settings.put("allow.auto.create.topics", "false");
        settings.put("auto.offset.reset", "earliest");
        settings.put("enable.auto.commit", "false");
        return settings;
    }
}
