package org.partitionlab.cluster;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.quota.ClientQuotaEntity;
import org.partitionlab.cluster.internal.MetadataState;
import org.partitionlab.layout.Disk;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Surroundings;

/** One state that a cluster went through: an entry of {@link LabCluster#history()}. It never changes. */
public final class ClusterMoment {
    private final MetadataState state;

    private final List<Fault> faults;

    private final Surroundings surroundings;
    private final Map<Uuid, Disk> disks;

    /** The surroundings have no disks. {@code disks} has them by their ids, and empty. */
    ClusterMoment(MetadataState state, List<Fault> faults, Surroundings surroundings, Map<Uuid, Disk> disks) {
        this.faults = faults;
        this.state = state;
        this.surroundings = surroundings;
        this.disks = disks;
    }

    MetadataState state() {
        return state;
    }

    Surroundings surroundings() {
        return surroundings;
    }

    /** The faults that the cluster's {@link Network} had. Each change to them is a state of its own. */
    public List<Fault> faults() {
        return faults;
    }

    /** When the change was made that led to this state, to the millisecond. */
    public Instant time() {
        return state.time();
    }

    /**
     * Whether states before this one may be missing, because the controller trimmed its log before they were read. This
     * one is then the controller's snapshot, and its time is that of the last record in the snapshot.
     */
    public boolean followsGap() {
        return state.followsGap();
    }

    /**
     * The registered brokers and every partition. A broker is live unless the controller has fenced it. Disks have
     * their replicas, and no sizes.
     */
    public Layout layout() {
        return state.layout(surroundings.withDisks(filledDisks()));
    }

    private List<Disk> filledDisks() {
        if (disks.isEmpty()) {
            return List.of();
        }
        Map<Uuid, List<Disk.Replica>> held = new HashMap<>();
        state.topics()
                .forEach((name, topic) -> topic.disks()
                        .forEach((number, byBroker) -> byBroker.values()
                                .forEach(disk -> held.computeIfAbsent(disk, unused -> new ArrayList<>())
                                        .add(new Disk.Replica(name, number, 0, false)))));
        return disks.entrySet().stream()
                .filter(disk -> state.brokers().containsKey(disk.getValue().broker()))
                .map(disk -> new Disk(
                        disk.getValue().broker(),
                        disk.getValue().path(),
                        false,
                        false,
                        held.getOrDefault(disk.getKey(), List.of())))
                .sorted(Comparator.comparingInt(Disk::broker).thenComparing(Disk::path))
                .toList();
    }

    /** Whether a broker has begun a clean stop since its last start. One that crashes does not. */
    public boolean beganToStop(int id) {
        MetadataState.Registration registration = state.brokers().get(id);
        return registration != null && registration.stopping();
    }

    /** A topic's id, if it exists. A topic that is deleted and created again gets another. */
    public Optional<Uuid> topicId(String topic) {
        return Optional.ofNullable(state.topics().get(topic)).map(MetadataState.Topic::id);
    }

    /** The epoch of a broker's registration, if it has one. A stopped broker keeps it, and each start raises it. */
    public OptionalLong brokerEpoch(int id) {
        MetadataState.Registration registration = state.brokers().get(id);
        return registration == null ? OptionalLong.empty() : OptionalLong.of(registration.epoch());
    }

    /**
     * The settings that {@code kafka-configs.sh} can change, for each topic or broker that has any of its own. The
     * default for all brokers is under the broker name {@code ""}.
     */
    public Map<ConfigResource, Map<String, String>> settings() {
        return state.settings();
    }

    /** The quotas of each user, client or address that has any. */
    public Map<ClientQuotaEntity, Map<String, Double>> quotas() {
        return state.access().quotas();
    }

    /** Every ACL. */
    public Set<AclBinding> acls() {
        return state.access().acls();
    }

    /**
     * The SCRAM logins and delegation tokens, as {@code SCRAM-SHA-256:alice} or {@code token:ID}. Each has a number
     * that changes whenever it is written again. The secrets are left out.
     */
    public Map<String, Integer> credentials() {
        return state.access().credentials();
    }

    /** The level of each feature that is on, such as {@code metadata.version}. */
    public Map<String, Short> features() {
        return state.access().features();
    }

    /**
     * The id of the log directory that holds a replica. A broker with several tells the controller a moment after it
     * has made the replica, and until then there is none. A move between directories shows once its copy has caught up.
     */
    public Optional<Uuid> disk(TopicPartition partition, int broker) {
        return Optional.ofNullable(state.topics().get(partition.topic()))
                .map(topic -> topic.disks().get(partition.partition()))
                .map(byBroker -> byBroker.get(broker));
    }

    /** The partitions that have just got a leader which was not in sync, and so may have lost records. */
    public Set<TopicPartition> electedUncleanly() {
        return state.electedUncleanly();
    }

    @Override
    public String toString() {
        return time() + "\n" + layout().grid() + settings();
    }
}
