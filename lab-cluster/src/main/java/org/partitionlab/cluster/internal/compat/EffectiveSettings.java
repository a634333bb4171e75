package org.partitionlab.cluster.internal.compat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.config.ConfigException;
import org.jspecify.annotations.Nullable;

/**
 * Works out the value that applies on one broker, as Kafka does. Values come in one spelling, so that they can be
 * compared.
 *
 * @param own a key's value among the broker's dynamic settings, the cluster's defaults and its file, in that order
 */
public record EffectiveSettings(Function<String, @Nullable String> own) {
    private static final ConfigDef OF_BROKER = Definitions.ofBroker();
    private static final ConfigDef OF_TOPIC = Definitions.ofTopic();
    private static final Map<String, List<Definitions.Source>> SOURCES = Definitions.sources();
    private static final Map<String, String> TOPIC_KEYS = SOURCES.keySet().stream()
            .flatMap(key -> sourcesOf(key).stream().map(source -> Map.entry(source.key(), key)))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (one, other) -> one));

    /** Kafka ignores a broker's key that it does not know. */
    public static boolean isKnown(String brokerKey) {
        return OF_BROKER.configKeys().containsKey(brokerKey);
    }

    /** The topics' key for which a broker's key gives the default. */
    public static Optional<String> topicKeyOf(String brokerKey) {
        return Optional.ofNullable(TOPIC_KEYS.get(brokerKey));
    }

    /** A key that gives topics a default is answered in the topics' unit, whichever of its synonyms is set. */
    public String ofBroker(String key) {
        return topicKeyOf(key).map(topicKey -> ofTopic(topicKey, null)).orElseGet(() -> {
            String value = own.apply(key);
            return value == null ? Objects.toString(defaultOf(OF_BROKER, key), "") : spelt(OF_BROKER, key, value);
        });
    }

    /** {@code topics} is the topic's own value, if it has one. */
    public String ofTopic(String key, @Nullable String topics) {
        if (topics != null) {
            return spelt(OF_TOPIC, key, topics);
        }
        for (Definitions.Source source : sourcesOf(key)) {
            String set = own.apply(source.key());
            String value = set == null ? defaultOf(OF_BROKER, source.key()) : set.strip();
            if (value != null) {
                return spelt(OF_TOPIC, key, source.inTopicsUnit().apply(value));
            }
        }
        return Objects.toString(defaultOf(OF_TOPIC, key), "");
    }

    private static List<Definitions.Source> sourcesOf(String topicKey) {
        return SOURCES.getOrDefault(topicKey, List.of());
    }

    private static @Nullable String defaultOf(ConfigDef all, String key) {
        ConfigDef.ConfigKey known = all.configKeys().get(key);
        return known == null || !known.hasDefault() ? null : ConfigDef.convertToString(known.defaultValue, known.type);
    }

    private static String spelt(ConfigDef all, String key, String value) {
        ConfigDef.ConfigKey known = all.configKeys().get(key);
        if (known == null || known.type == ConfigDef.Type.PASSWORD || known.type == ConfigDef.Type.CLASS) {
            return value;
        }
        try {
            return ConfigDef.convertToString(ConfigDef.parseType(key, value, known.type), known.type);
        } catch (ConfigException notOfThatType) {
            return value;
        }
    }
}
