package org.partitionlab.planner.internal.live;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.AlterConfigsOptions;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.ConfigEntry.ConfigSource;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.clients.admin.DescribeConfigsOptions;
import org.apache.kafka.clients.admin.DescribeLogDirsOptions;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.LogDirDescription;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.clients.admin.PartitionReassignment;
import org.apache.kafka.common.ElectionType;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.TopicPartitionReplica;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.ElectionNotNeededException;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Room;
import org.partitionlab.support.internal.LabException;

/** A running Kafka cluster, through its Admin API. */
public final class Connection implements Cluster, AutoCloseable {

    private static final List<String> IN_FORCE = List.of(ClusterState.MIN_IN_SYNC, ClusterState.PLACEMENT_RULES);

    /** Kafka's client has this method from 4.3 on, and the lab builds with earlier ones too. */
    private static final Optional<Method> IS_CORDONED = Stream.of(LogDirDescription.class.getMethods())
            .filter(method -> method.getName().equals("isCordoned"))
            .findFirst();

    final AdminCalls calls;
    private final String id;

    /** By broker, as last listed. */
    private final Map<Integer, String> hosts = new HashMap<>();

    /** The file holds client settings, as for {@code --command-config} in Kafka's tools. */
    public Connection(String bootstrapServer, @Nullable Path commandConfig) {
        calls = new AdminCalls(bootstrapServer, commandConfig);
        var options = new DescribeClusterOptions().timeoutMs(calls.shortLimitMs);
        try {
            id = calls.ask(
                    Request.CONNECT, admin -> admin.describeCluster(options).clusterId());
        } catch (LabException e) {
            calls.close();
            throw e;
        }
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String name() {
        return "cluster " + id + " at " + calls.address;
    }

    @Override
    public List<Broker> runningBrokers() {
        var nodes =
                calls.ask(Request.LIST_BROKERS, admin -> admin.describeCluster().nodes());
        nodes.forEach(node -> hosts.put(node.id(), node.host()));
        return Layout.from(nodes, List.of(), Map.of()).brokers();
    }

    @Override
    public Set<String> topics() {
        var options = new ListTopicsOptions().listInternal(true);
        return calls.ask(
                Request.DESCRIBE_TOPICS, admin -> admin.listTopics(options).names());
    }

    @Override
    public Replies<String, Topic> describe(Set<String> topics) {
        return calls.askEach(
                Request.DESCRIBE_TOPICS,
                admin -> admin.describeTopics(topics).topicNameValues(),
                name -> name,
                (name, topic) -> new Topic(
                        topic.topicId().toString(),
                        Layout.from(List.of(), List.of(topic), Map.of()).partitions()));
    }

    @Override
    public Map<String, Partition> moving() {
        Map<String, Partition> moving = new HashMap<>();
        var listed = calls.ask(
                Request.LIST_MOVES, admin -> admin.listPartitionReassignments().reassignments());
        listed.forEach((id, move) -> moving.put(id.toString(), partitionOf(id, move)));
        return moving;
    }

    private static Partition partitionOf(TopicPartition id, PartitionReassignment move) {
        List<Integer> adding = move.addingReplicas();
        List<Integer> removing = move.removingReplicas();
        return new Partition(
                id.topic(), id.partition(), Partition.NO_LEADER, move.replicas(), List.of(), adding, removing);
    }

    @Override
    public Replies<Integer, List<Disk>> logDirs(List<Integer> brokers) {
        var options = new DescribeLogDirsOptions().timeoutMs(calls.shortLimitMs);
        return calls.askEach(
                Request.READ_LOG_DIRS,
                admin -> admin.describeLogDirs(brokers, options).descriptions(),
                broker -> broker,
                (broker, dirs) -> dirs.entrySet().stream()
                        .map(dir -> diskOf(new Disk.Id(broker, dir.getKey()), dir.getValue()))
                        .toList());
    }

    private Disk diskOf(Disk.Id disk, LogDirDescription dir) {
        Map<TopicPartition, Long> replicas = new HashMap<>();
        Map<TopicPartition, Long> incoming = new HashMap<>();
        dir.replicaInfos()
                .forEach((partition, replica) ->
                        (replica.isFuture() ? incoming : replicas).put(partition, replica.size()));
        // Before 3.3, Kafka does not tell the space. For an elastic file system it tells the largest long.
        long total = dir.totalBytes().orElse(0);
        String host = hosts.getOrDefault(disk.broker(), "broker " + disk.broker());
        Disk.Space space =
                total > 0 && total < Room.UNLIMITED && dir.usableBytes().isPresent()
                        ? new Disk.Space(host, total, dir.usableBytes().getAsLong())
                        : null;
        try {
            boolean cordoned =
                    IS_CORDONED.isPresent() && (Boolean) IS_CORDONED.get().invoke(dir);
            return new Disk(disk, dir.error() == null, cordoned, replicas, incoming, space);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("LogDirDescription.isCordoned", e);
        }
    }

    @Override
    public Replies<Owner, Map<String, String>> settings(List<Owner> owners) {
        return configs(owners, new DescribeConfigsOptions().timeoutMs(calls.shortLimitMs), Connection::settingsIn);
    }

    <T> Replies<Owner, T> configs(List<Owner> owners, DescribeConfigsOptions how, BiFunction<Owner, Config, T> read) {
        var asked = owners.stream().collect(Collectors.toMap(Connection::resourceOf, owner -> owner));
        return calls.askEach(
                Request.READ_SETTINGS,
                admin -> admin.describeConfigs(asked.keySet(), how).values(),
                asked::get,
                read);
    }

    private static Map<String, String> settingsIn(Owner owner, Config config) {
        ConfigSource own =
                switch (owner.kind()) {
                    case TOPIC -> ConfigSource.DYNAMIC_TOPIC_CONFIG;
                    case BROKER -> ConfigSource.DYNAMIC_BROKER_CONFIG;
                    case ALL_BROKERS -> ConfigSource.DYNAMIC_DEFAULT_BROKER_CONFIG;
                };
        Map<String, String> values = new TreeMap<>();
        for (ConfigEntry entry : config.entries()) {
            if (owner.throttles().contains(entry.name()) ? entry.source() == own : IN_FORCE.contains(entry.name())) {
                values.put(entry.name(), Objects.requireNonNullElse(entry.value(), ""));
            }
        }
        return values;
    }

    @Override
    public Map<Owner, Failure> change(List<Owner.Change> changes) {
        return change(changes, false);
    }

    @Override
    public Map<Owner, Failure> tryChange(List<Owner.Change> changes) {
        return change(changes, true);
    }

    private Map<Owner, Failure> change(List<Owner.Change> changes, boolean validateOnly) {
        Map<ConfigResource, Owner> owners = new HashMap<>();
        Map<ConfigResource, Collection<AlterConfigOp>> operations = new HashMap<>();
        for (Owner.Change change : changes) {
            owners.put(resourceOf(change.owner()), change.owner());
            var writes =
                    change.keys().stream().map(key -> write(key, change.to().get(key)));
            operations.put(resourceOf(change.owner()), writes.toList());
        }
        var options = new AlterConfigsOptions().validateOnly(validateOnly).timeoutMs(calls.shortLimitMs);
        return errorsOf(
                Request.WRITE_THROTTLES,
                admin -> admin.incrementalAlterConfigs(operations, options).values(),
                owners::get);
    }

    private static AlterConfigOp write(String key, @Nullable String value) {
        var type = value == null ? AlterConfigOp.OpType.DELETE : AlterConfigOp.OpType.SET;
        return new AlterConfigOp(new ConfigEntry(key, value), type);
    }

    private static ConfigResource resourceOf(Owner owner) {
        return switch (owner.kind()) {
            case TOPIC -> new ConfigResource(ConfigResource.Type.TOPIC, owner.name());
            case BROKER -> new ConfigResource(ConfigResource.Type.BROKER, owner.name());
            case ALL_BROKERS -> new ConfigResource(ConfigResource.Type.BROKER, "");
        };
    }

    @Override
    public Map<DiskWish, Failure> place(List<DiskWish> wishes) {
        Map<TopicPartitionReplica, DiskWish> asked = new HashMap<>();
        Map<TopicPartitionReplica, String> paths = new HashMap<>();
        for (DiskWish wish : wishes) {
            var replica = new TopicPartitionReplica(wish.topic(), wish.partition(), wish.broker());
            asked.put(replica, wish);
            paths.put(replica, wish.path());
        }
        Map<DiskWish, Failure> errors = errorsOf(
                Request.PLACE, admin -> admin.alterReplicaLogDirs(paths).values(), asked::get);
        errors.values().removeIf(error -> error.kind() == Failure.Kind.NO_REPLICA);
        return errors;
    }

    @Override
    public Map<String, Failure> reassign(List<Move> moves) {
        return alter(moves, move -> Optional.of(new NewPartitionReassignment(move.replicas())));
    }

    @Override
    public Map<String, Failure> cancel(List<Move> moves) {
        return alter(moves, move -> Optional.empty());
    }

    private Map<String, Failure> alter(List<Move> moves, Function<Move, Optional<NewPartitionReassignment>> target) {
        var targets = moves.stream().collect(Collectors.toMap(Move::topicPartition, target));
        return errorsOf(
                Request.REASSIGN,
                admin -> admin.alterPartitionReassignments(targets).values(),
                String::valueOf);
    }

    private <J, K> Map<K, Failure> errorsOf(
            Request request, Function<Admin, Map<J, KafkaFuture<Void>>> call, Function<J, K> key) {
        return calls.askEach(request, call, key, (done, nothing) -> done).errors();
    }

    @Override
    public Map<String, Failure> elect(List<Move> moves) {
        Set<TopicPartition> asked = moves.stream().map(Move::topicPartition).collect(Collectors.toSet());
        Map<String, Failure> errors = new HashMap<>();
        var results = calls.ask(
                Request.ELECT,
                admin -> admin.electLeaders(ElectionType.PREFERRED, asked).partitions());
        results.forEach((id, result) -> result.filter(error -> !(error instanceof ElectionNotNeededException))
                .ifPresent(error -> errors.put(id.toString(), calls.failure(Request.ELECT, error))));
        return errors;
    }

    @Override
    public void close() {
        calls.close();
    }
}
