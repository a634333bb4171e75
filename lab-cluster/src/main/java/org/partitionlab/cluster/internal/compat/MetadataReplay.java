package org.partitionlab.cluster.internal.compat;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.kafka.common.DirectoryId;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.metadata.BrokerRegistrationChangeRecord;
import org.apache.kafka.common.metadata.ConfigRecord;
import org.apache.kafka.common.metadata.FenceBrokerRecord;
import org.apache.kafka.common.metadata.PartitionChangeRecord;
import org.apache.kafka.common.metadata.PartitionRecord;
import org.apache.kafka.common.metadata.RegisterBrokerRecord;
import org.apache.kafka.common.metadata.RemoveTopicRecord;
import org.apache.kafka.common.metadata.TopicRecord;
import org.apache.kafka.common.metadata.UnfenceBrokerRecord;
import org.apache.kafka.common.metadata.UnregisterBrokerRecord;
import org.apache.kafka.common.protocol.ApiMessage;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.MetadataState;
import org.partitionlab.cluster.internal.MetadataState.Access;
import org.partitionlab.cluster.internal.MetadataState.Registration;
import org.partitionlab.cluster.internal.MetadataState.Topic;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Partition;

/** Applies the controller's records to all that a client can change. It passes over Kafka's own bookkeeping. */
final class MetadataReplay {
    private static final int LEADER_UNCHANGED = -2;
    private static final byte RECOVERING = 1;

    private final Map<Integer, Registration> brokers = new HashMap<>();
    private final Map<Uuid, String> names = new HashMap<>();
    private final Map<Uuid, SortedMap<Integer, Partition>> partitions = new HashMap<>();
    private final Map<ConfigResource, Map<String, String>> settings = new HashMap<>();
    private final Set<Uuid> changedTopics = new HashSet<>();
    private final Map<Uuid, Map<Integer, Map<Integer, Uuid>>> disks = new HashMap<>();
    private final AccessReplay access = new AccessReplay();
    private final Set<TopicPartition> electedUncleanly = new HashSet<>();

    /** With eligible leader replicas, the ISR of an offline partition is empty. This has its last members. */
    private final Map<TopicPartition, List<Integer>> lastInSync = new HashMap<>();

    private MetadataState last =
            new MetadataState(Instant.EPOCH, Map.of(), Map.of(), Map.of(), Access.NONE, Set.of(), false);

    /** The state in a snapshot. Call it before any batch is applied. */
    MetadataState startFrom(Instant time, List<ApiMessage> snapshot) {
        MetadataState state = apply(time, snapshot).orElse(last);
        return new MetadataState(
                time, state.brokers(), state.topics(), state.settings(), state.access(), Set.of(), true);
    }

    /** The state after a batch, if the batch changed it. Brokers too act on a batch as a whole. */
    Optional<MetadataState> apply(Instant time, List<ApiMessage> batch) {
        Map<String, Topic> topics = last.topics();
        electedUncleanly.clear();
        for (ApiMessage record : batch) {
            access.apply(record);
            applyToBrokers(record);
            applyToTopics(record);
        }
        if (!changedTopics.isEmpty()) {
            topics = withChangedTopics(topics);
        }
        boolean sameBrokers = brokers.equals(last.brokers());
        boolean sameSettings = settings.equals(last.settings());
        if (sameBrokers
                && sameSettings
                && topics.equals(last.topics())
                && access.access().equals(last.access())) {
            return Optional.empty();
        }
        last = new MetadataState(
                time,
                sameBrokers ? last.brokers() : Map.copyOf(brokers),
                topics,
                sameSettings ? last.settings() : Map.copyOf(settings),
                access.access(),
                Set.copyOf(electedUncleanly),
                false);
        return Optional.of(last);
    }

    private Map<String, Topic> withChangedTopics(Map<String, Topic> earlier) {
        Map<String, Topic> topics = new HashMap<>(earlier);
        topics.values().removeIf(topic -> changedTopics.contains(topic.id()));
        for (Uuid id : changedTopics) {
            if (names.containsKey(id)) {
                topics.put(
                        names.get(id),
                        new Topic(
                                id,
                                List.copyOf(partitionsOf(id).values()),
                                Map.copyOf(disks.getOrDefault(id, Map.of()))));
            }
        }
        changedTopics.clear();
        return Map.copyOf(topics);
    }

    private void applyToBrokers(ApiMessage record) {
        if (record instanceof RegisterBrokerRecord added) {
            brokers.put(
                    added.brokerId(),
                    new Registration(
                            new Broker(added.brokerId(), added.rack(), !added.fenced()),
                            added.brokerEpoch(),
                            added.inControlledShutdown()));
        } else if (record instanceof UnregisterBrokerRecord removed) {
            brokers.remove(removed.brokerId());
        } else if (record instanceof FenceBrokerRecord fenced) {
            setLive(fenced.id(), false);
        } else if (record instanceof UnfenceBrokerRecord unfenced) {
            setLive(unfenced.id(), true);
        } else if (record instanceof BrokerRegistrationChangeRecord change && change.fenced() != 0) {
            // 1 fences the broker, and -1 unfences it.
            setLive(change.brokerId(), change.fenced() < 0);
        } else if (record instanceof BrokerRegistrationChangeRecord change && change.inControlledShutdown() > 0) {
            brokers.computeIfPresent(
                    change.brokerId(), (unused, was) -> new Registration(was.broker(), was.epoch(), true));
        }
    }

    private void setLive(int id, boolean live) {
        brokers.computeIfPresent(
                id,
                (unused, was) ->
                        new Registration(new Broker(id, was.broker().rack(), live), was.epoch(), was.stopping()));
    }

    private void applyToTopics(ApiMessage record) {
        if (record instanceof TopicRecord topic) {
            names.put(topic.topicId(), topic.name());
            partitions.put(topic.topicId(), new TreeMap<>());
        } else if (record instanceof RemoveTopicRecord removed) {
            settings.remove(new ConfigResource(ConfigResource.Type.TOPIC, names.remove(removed.topicId())));
            partitions.remove(removed.topicId());
            disks.remove(removed.topicId());
            changedTopics.add(removed.topicId());
        } else if (record instanceof PartitionRecord made) {
            put(
                    made.topicId(),
                    new Partition(
                            requireNonNull(names.get(made.topicId())),
                            made.partitionId(),
                            made.leader(),
                            made.replicas(),
                            made.isr(),
                            made.addingReplicas(),
                            made.removingReplicas()),
                    made.directories());
        } else if (record instanceof PartitionChangeRecord change) {
            Partition now =
                    changed(requireNonNull(partitionsOf(change.topicId()).get(change.partitionId())), change);
            var name = new TopicPartition(now.topic(), now.number());
            // Kafka marks the return of a crashed last leader in the same way, though that one has all the records.
            if (change.leaderRecoveryState() == RECOVERING
                    && !lastInSync.getOrDefault(name, List.of()).contains(now.leader())) {
                electedUncleanly.add(name);
            }
            put(change.topicId(), now, change.directories());
        } else if (record instanceof ConfigRecord setting) {
            set(setting);
        }
    }

    /** A change holds null for each list that stays. */
    private static Partition changed(Partition was, PartitionChangeRecord change) {
        return new Partition(
                was.topic(),
                was.number(),
                change.leader() == LEADER_UNCHANGED ? was.leader() : change.leader(),
                requireNonNullElse(change.replicas(), was.replicas()),
                requireNonNullElse(change.isr(), was.isr()),
                requireNonNullElse(change.addingReplicas(), was.adding()),
                requireNonNullElse(change.removingReplicas(), was.removing()));
    }

    /** {@code directories} has one for each replica, or is null if they stay. */
    private void put(Uuid topic, Partition partition, @Nullable List<Uuid> directories) {
        if (!partition.isr().isEmpty()) {
            lastInSync.put(new TopicPartition(partition.topic(), partition.number()), partition.isr());
        }
        if (directories != null) {
            Map<Integer, Uuid> byBroker = new HashMap<>();
            for (int at = 0; at < directories.size(); at++) {
                if (!DirectoryId.reserved(directories.get(at))) {
                    byBroker.put(partition.replicas().get(at), directories.get(at));
                }
            }
            disks.computeIfAbsent(topic, unused -> new HashMap<>()).put(partition.number(), Map.copyOf(byBroker));
        }
        partitionsOf(topic).put(partition.number(), partition);
        changedTopics.add(topic);
    }

    private SortedMap<Integer, Partition> partitionsOf(Uuid topic) {
        return requireNonNull(partitions.get(topic));
    }

    private void set(ConfigRecord setting) {
        var owner = new ConfigResource(ConfigResource.Type.forId(setting.resourceType()), setting.resourceName());
        SortedMap<String, String> own = new TreeMap<>(settings.getOrDefault(owner, Map.of()));
        own.compute(setting.name(), (key, earlier) -> setting.value());
        if (own.isEmpty()) {
            settings.remove(owner);
        } else {
            settings.put(owner, Collections.unmodifiableSortedMap(own));
        }
    }
}
