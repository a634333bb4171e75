package org.partitionlab.cluster.internal.compat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.message.ApiMessageType;
import org.apache.kafka.common.protocol.ApiKeys;
import org.apache.kafka.server.config.ConfigSynonym;
import org.apache.kafka.server.config.ServerTopicConfigSynonyms;

/** What the loaded release defines, read with no cluster. */
public final class Definitions {
    private Definitions() {}

    /** A kind of request, and the versions of it that a broker accepts. */
    public record Request(int id, String name, int oldest, int latest) {}

    public static ConfigDef ofBroker() {
        return definitions("kafka.server.KafkaConfig", "configDef");
    }

    public static ConfigDef ofTopic() {
        return definitions("org.apache.kafka.storage.internals.log.LogConfig", "configDefCopy");
    }

    /** For a topic's key, the brokers' keys from which a topic inherits it. The first has the same unit, and wins. */
    public static Map<String, List<String>> inheritance() {
        Map<String, List<String>> sources = new TreeMap<>();
        ServerTopicConfigSynonyms.ALL_TOPIC_CONFIG_SYNONYMS.forEach((key, synonyms) ->
                sources.put(key, synonyms.stream().map(ConfigSynonym::name).toList()));
        return sources;
    }

    /** A broker may advertise more: it names Produce from version 0, for the sake of old clients' feature tests. */
    public static List<Request> requests() {
        return ApiKeys.apisForListener(ApiMessageType.ListenerType.BROKER).stream()
                .map(api -> new Request(api.id, api.name, api.oldestVersion(), api.latestVersion(false)))
                .filter(request -> request.oldest() <= request.latest())
                .toList();
    }

    private static ConfigDef definitions(String type, String method) {
        return (ConfigDef) Reflection.attempt(
                () -> Reflection.firstOf(type).getMethod(method).invoke(null));
    }
}
