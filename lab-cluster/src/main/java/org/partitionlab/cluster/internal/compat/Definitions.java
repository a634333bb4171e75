package org.partitionlab.cluster.internal.compat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.message.ApiMessageType;
import org.apache.kafka.common.protocol.ApiKeys;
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

    /** The names in {@link #sources}. */
    public static Map<String, List<String>> inheritance() {
        Map<String, List<String>> names = new TreeMap<>();
        sources()
                .forEach((key, from) ->
                        names.put(key, from.stream().map(Source::key).toList()));
        return names;
    }

    /** A broker's key that a topic inherits from, and how to turn its value into the topic's. */
    public record Source(String key, Function<String, String> inTopicsUnit) {}

    /** For a topic's key, the brokers' keys from which a topic inherits it. The first has the same unit, and wins. */
    public static Map<String, List<Source>> sources() {
        Map<String, List<Source>> sources = new TreeMap<>();
        ServerTopicConfigSynonyms.ALL_TOPIC_CONFIG_SYNONYMS.forEach((key, synonyms) -> sources.put(
                key,
                synonyms.stream()
                        .map(synonym -> new Source(synonym.name(), synonym.converter()))
                        .toList()));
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
