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
import org.partitionlab.cluster.internal.MetadataState;
import org.partitionlab.cluster.internal.MetadataState.Registration;
import org.partitionlab.cluster.internal.MetadataState.Topic;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Partition;

/** Applies the controller's records to brokers, topics and settings. It passes over all other kinds of record. */
final class MetadataReplay {
    private static final int LEADER_UNCHANGED = -2;

    private final Map<Integer, Registration> brokers = new HashMap<>();
    private final Map<Uuid, String> names = new HashMap<>();
    private final Map<Uuid, SortedMap<Integer, Partition>> partitions = new HashMap<>();
    private final Map<ConfigResource, Map<String, String>> settings = new HashMap<>();
    private final Set<Uuid> changedTopics = new HashSet<>();
    private MetadataState last = new MetadataState(Instant.EPOCH, Map.of(), Map.of(), Map.of(), false);

    /** The state in a snapshot. Call it before any batch is applied. */
    MetadataState startFrom(Instant time, List<ApiMessage> snapshot) {
        MetadataState state = apply(time, snapshot).orElse(last);
        return new MetadataState(time, state.brokers(), state.topics(), state.settings(), true);
    }

    /** The state after a batch, if the batch changed it. Brokers too act on a batch as a whole. */
    Optional<MetadataState> apply(Instant time, List<ApiMessage> batch) {
        Map<String, Topic> topics = last.topics();
        for (ApiMessage record : batch) {
            applyToBrokers(record);
            applyToTopics(record);
        }
        if (!changedTopics.isEmpty()) {
            topics = withChangedTopics(topics);
        }
        boolean sameBrokers = brokers.equals(last.brokers());
        boolean sameSettings = settings.equals(last.settings());
        if (sameBrokers && sameSettings && topics.equals(last.topics())) {
            return Optional.empty();
        }
        last = new MetadataState(
                time,
                sameBrokers ? last.brokers() : Map.copyOf(brokers),
                topics,
                sameSettings ? last.settings() : Map.copyOf(settings),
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
                        new Topic(id, List.copyOf(partitionsOf(id).values())));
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
                            made.removingReplicas()));
        } else if (record instanceof PartitionChangeRecord change) {
            put(
                    change.topicId(),
                    changed(requireNonNull(partitionsOf(change.topicId()).get(change.partitionId())), change));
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

    private void put(Uuid topic, Partition partition) {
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
