package org.partitionlab.planner.internal.live;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.AlterConfigsOptions;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.DescribeConfigsOptions;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.planner.internal.model.ClusterState;

/** Reads and writes the settings of topics and brokers that the planner cares about. It reads its own writes. */
final class OwnSettings {

    /** Owns the dynamic settings that hold for every broker. */
    static final ConfigResource ALL_BROKERS = new ConfigResource(ConfigResource.Type.BROKER, "");

    private static final List<String> THROTTLES = Stream.concat(
                    ClusterState.TOPIC_THROTTLES.stream(), ClusterState.BROKER_THROTTLES.stream())
            .toList();
    private static final List<String> IN_FORCE = List.of("min.insync.replicas", "confluent.placement.constraints");

    /** The controller writes at most 10,000 records for one request. */
    private static final int MOST_AT_ONCE = 1000;

    private final Connection cluster;
    private final Map<ConfigResource, Written> written = new HashMap<>();

    private record Written(Map<String, String> settings, long at) {}

    /** A topic's or a broker's settings as they were read, and as they are to be. */
    record Change(ConfigResource owner, Map<String, String> from, Map<String, String> to) {}

    OwnSettings(Connection cluster) {
        this.cluster = cluster;
    }

    static ConfigResource topic(String name) {
        return new ConfigResource(ConfigResource.Type.TOPIC, name);
    }

    static ConfigResource broker(int id) {
        return new ConfigResource(ConfigResource.Type.BROKER, Integer.toString(id));
    }

    /** A throttle is given only if it was set on this very topic or broker, and does not come from a default. */
    Connection.Replies<ConfigResource, Map<String, String>> read(Collection<ConfigResource> owners) {
        return Settling.settled(
                () -> readOnce(owners),
                replies -> replies.values().entrySet().stream().noneMatch(this::isStale));
    }

    /** Returns the errors. */
    Map<ConfigResource, Throwable> write(List<Change> changes) {
        List<Change> real = changes.stream()
                .filter(change -> !change.from().equals(change.to()))
                .toList();
        Map<ConfigResource, Throwable> errors = new HashMap<>();
        for (List<Change> some : Batches.of(real, MOST_AT_ONCE)) {
            Map<ConfigResource, Collection<AlterConfigOp>> operations =
                    some.stream().collect(Collectors.toMap(Change::owner, OwnSettings::operations));
            var options = new AlterConfigsOptions().timeoutMs(cluster.shortLimitMs());
            errors.putAll(cluster.askEach(
                            Request.WRITE_THROTTLES,
                            admin -> admin.incrementalAlterConfigs(operations, options)
                                    .values())
                    .errors());
            some.stream()
                    .filter(change -> !errors.containsKey(change.owner()))
                    .forEach(change -> written.put(change.owner(), new Written(change.to(), System.nanoTime())));
        }
        return errors;
    }

    /** A broker takes a change in one key at a time, so a read may show the old values, or a mixture. */
    private boolean isStale(Map.Entry<ConfigResource, Map<String, String>> read) {
        Written last = written.get(read.getKey());
        return last != null
                && System.nanoTime() - last.at() < Settling.CATCH_UP.toNanos()
                && THROTTLES.stream()
                        .anyMatch(key -> !Objects.equals(
                                last.settings().get(key), read.getValue().get(key)));
    }

    private Connection.Replies<ConfigResource, Map<String, String>> readOnce(Collection<ConfigResource> owners) {
        Connection.Replies<ConfigResource, Map<String, String>> all =
                new Connection.Replies<>(new HashMap<>(), new HashMap<>());
        for (List<ConfigResource> some : Batches.of(List.copyOf(owners), MOST_AT_ONCE)) {
            var options = new DescribeConfigsOptions().timeoutMs(cluster.shortLimitMs());
            var replies = cluster.askEach(
                    Request.READ_SETTINGS,
                    admin -> admin.describeConfigs(some, options).values());
            replies.values().forEach((owner, config) -> all.values().put(owner, wanted(owner, config)));
            all.errors().putAll(replies.errors());
        }
        return all;
    }

    private static Map<String, String> wanted(ConfigResource owner, Config config) {
        Set<ConfigEntry.ConfigSource> own = owner.equals(ALL_BROKERS)
                ? Set.of(ConfigEntry.ConfigSource.DYNAMIC_DEFAULT_BROKER_CONFIG)
                : Set.of(ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG, ConfigEntry.ConfigSource.DYNAMIC_BROKER_CONFIG);
        Map<String, String> values = new TreeMap<>();
        for (ConfigEntry entry : config.entries()) {
            if (THROTTLES.contains(entry.name()) ? own.contains(entry.source()) : IN_FORCE.contains(entry.name())) {
                values.put(entry.name(), Objects.requireNonNullElse(entry.value(), ""));
            }
        }
        return values;
    }

    private static Collection<AlterConfigOp> operations(Change change) {
        return THROTTLES.stream()
                .filter(key ->
                        !Objects.equals(change.from().get(key), change.to().get(key)))
                .map(key -> new AlterConfigOp(
                        new ConfigEntry(key, change.to().get(key)),
                        change.to().containsKey(key) ? AlterConfigOp.OpType.SET : AlterConfigOp.OpType.DELETE))
                .toList();
    }
}
