package org.partitionlab.rehearsal.internal.upgrade;

import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.AlterConfigsResult;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.CreateTopicsResult;
import org.apache.kafka.clients.admin.DeleteTopicsResult;
import org.apache.kafka.clients.admin.DescribeConfigsResult;
import org.apache.kafka.clients.admin.DescribeFeaturesResult;
import org.apache.kafka.clients.admin.FeatureMetadata;
import org.apache.kafka.clients.admin.FeatureUpdate;
import org.apache.kafka.clients.admin.FinalizedVersionRange;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.SupportedVersionRange;
import org.apache.kafka.clients.admin.UpdateFeaturesResult;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.internals.KafkaFutureImpl;

/** Puts a {@link ModelKafka}'s answers into the Admin client's types. */
record ModelAdmin(ModelKafka kafka) {
    Admin asAdmin() {
        return (Admin) Proxy.newProxyInstance(
                Admin.class.getClassLoader(),
                new Class<?>[] {Admin.class},
                (self, method, arguments) -> switch (method.getName()) {
                    case "createTopics" -> create(cast(arguments[0]));
                    case "deleteTopics" -> delete(cast(arguments[0]));
                    case "incrementalAlterConfigs" -> alter(cast(arguments[0]));
                    case "describeConfigs" -> describe(cast(arguments[0]));
                    case "describeFeatures" -> features();
                    case "updateFeatures" -> update(cast(arguments[0]));
                    default -> throw new UnsupportedOperationException(method.getName());
                });
    }

    private CreateTopicsResult create(Collection<NewTopic> topics) {
        topics.forEach(topic -> kafka.topics.put(topic.name(), new HashMap<>(topic.configs())));
        var created = new CreateTopicsResult.TopicMetadataAndConfig(null, 1, 3, null);
        return make(
                CreateTopicsResult.class,
                each(topics.stream().map(NewTopic::name).toList(), name -> KafkaFuture.completedFuture(created)));
    }

    private DeleteTopicsResult delete(Collection<String> names) {
        kafka.topics.keySet().removeAll(names);
        return make(DeleteTopicsResult.class, null, each(names, name -> reply(null, Optional.empty())));
    }

    private AlterConfigsResult alter(Map<ConfigResource, Collection<AlterConfigOp>> changes) {
        return make(AlterConfigsResult.class, each(changes.keySet(), owner -> {
            Map<String, String> values = new HashMap<>();
            changes.get(owner)
                    .forEach(change -> values.put(
                            change.configEntry().name(), change.configEntry().value()));
            return reply(null, kafka.alter(owner, values));
        }));
    }

    private DescribeConfigsResult describe(Collection<ConfigResource> owners) {
        return make(DescribeConfigsResult.class, each(owners, owner -> {
            List<ConfigEntry> entries = new ArrayList<>();
            kafka.effective(owner).forEach((key, value) -> entries.add(entry(key, value)));
            return reply(new Config(entries), kafka.describeFault.get());
        }));
    }

    private static ConfigEntry entry(String key, ModelKafka.Effective value) {
        var synonym = make(ConfigEntry.ConfigSynonym.class, value.brokerKey(), value.value(), value.source());
        return new ConfigEntry(key, value.value(), value.source(), false, false, List.of(synonym), null, null);
    }

    private DescribeFeaturesResult features() {
        FeatureMetadata features = make(
                FeatureMetadata.class,
                each(
                        kafka.levels.keySet(),
                        name -> new FinalizedVersionRange(kafka.levels.get(name), kafka.levels.get(name))),
                Optional.empty(),
                each(
                        ModelKafka.HIGHEST.keySet(),
                        name -> new SupportedVersionRange((short) 0, ModelKafka.HIGHEST.get(name))));
        return make(DescribeFeaturesResult.class, KafkaFuture.completedFuture(features));
    }

    private UpdateFeaturesResult update(Map<String, FeatureUpdate> updates) {
        return make(
                UpdateFeaturesResult.class,
                each(
                        updates.keySet(),
                        name -> reply(
                                null, kafka.setFeature(name, updates.get(name).maxVersionLevel()))));
    }

    private static <K, V> Map<K, V> each(Collection<K> keys, Function<K, V> value) {
        return keys.stream().collect(Collectors.toMap(key -> key, value));
    }

    private static <T> KafkaFuture<T> reply(T value, Optional<String> refusal) {
        KafkaFutureImpl<T> reply = new KafkaFutureImpl<>();
        refusal.ifPresentOrElse(
                words -> reply.completeExceptionally(new KafkaException(words)), () -> reply.complete(value));
        return reply;
    }

    /** Kafka's results have no public constructors. */
    private static <T> T make(Class<T> type, Object... arguments) {
        Constructor<?> constructor = Stream.of(type.getDeclaredConstructors())
                .filter(one -> one.getParameterCount() == arguments.length)
                .findFirst()
                .orElseThrow();
        constructor.setAccessible(true);
        try {
            return type.cast(constructor.newInstance(arguments));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private static <T> T cast(Object argument) {
        return (T) argument;
    }
}
