package org.partitionlab.rehearsal.internal.survive;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.common.ElectionType;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.ClusterNode;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.rehearsal.internal.program.Bench;
import org.partitionlab.rehearsal.internal.program.GroupWatch;
import org.partitionlab.rehearsal.internal.program.Strike;
import org.partitionlab.support.internal.KafkaReply;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;
import org.partitionlab.support.internal.Polling;

/** The faults that stop nodes or move partitions. Each is read back from the cluster's history. */
record BrokerFaults(Bench bench, LabCluster cluster, Random random) {

    private static final int NEW_RECORDS = 20;

    /** The partition that the program is writing to, or else one that it reads. */
    Partition target() {
        List<Partition> read = cluster.layout().partitions(bench.contract().topic());
        Partition drawn = read.get(random.nextInt(bench.contract().partitions()));
        return bench.lastWritten()
                .map(written -> cluster.layout().partition(written.topic(), written.partition()))
                .orElse(drawn);
    }

    /** The first other leader that the partition has had since the history had this length. */
    OptionalInt successor(Partition before, int historyLength) {
        return cluster.history().stream()
                .skip(historyLength)
                .flatMap(moment -> moment.layout().find(before.topic(), before.number()).stream())
                .mapToInt(Partition::leader)
                .filter(leader -> leader != before.leader() && leader != Partition.NO_LEADER)
                .findFirst();
    }

    Strike crashLeader() throws InterruptedException {
        Partition target = target();
        int known = cluster.history().size();
        cluster.crashBroker(target.leader());
        if (servesAll()) {
            bench.awaitRecovery();
        }
        OptionalInt next = successor(target, known);
        return Strike.provedBy(
                next.isPresent(),
                "Broker " + target.leader() + " crashed, and broker " + next.orElse(-1) + " took over " + target.name()
                        + ".");
    }

    Strike crashCoordinator() throws InterruptedException {
        if (bench.group().isEmpty()) {
            return Strike.doesNotApply("It has no consumer group.");
        }
        GroupWatch group = bench.group().get();
        int before = coordinatorOf(group);
        cluster.crashBroker(before);
        if (!servesAll()) {
            return Strike.provedBy(
                    !isLive(before),
                    "Broker " + before + " crashed, and the group had no coordinator until it was back.");
        }
        bench.awaitRecovery();
        bench.awaitCommits();
        int after = coordinatorOf(group);
        return Strike.provedBy(
                after != before && !isLive(before),
                "Broker " + before + " crashed, and broker " + after + " took over the group.");
    }

    private int coordinatorOf(GroupWatch group) {
        return Polling.every(Duration.ofMillis(100))
                .atMost(Duration.ofMinutes(1))
                .until(group::describe, Optional::isPresent)
                .orElseThrow(() -> new LabException("The lab could not find the group's coordinator. See kafka.log."))
                .coordinator()
                .id();
    }

    private boolean isLive(int id) {
        return last().layout().isLive(id);
    }

    private ClusterMoment last() {
        List<ClusterMoment> history = cluster.history();
        return history.get(history.size() - 1);
    }

    /** With the user's own settings, such as a factor of 1 for the offsets, nobody can work while a broker is down. */
    private boolean servesAll() {
        Layout layout = cluster.layout();
        Map<ConfigResource, Config> settings = KafkaReply.get(cluster.admin()
                .describeConfigs(
                        layout.topics().stream().map(BrokerFaults::resourceOf).toList())
                .all());
        return layout.partitions().stream()
                .allMatch(partition -> partition.leader() != Partition.NO_LEADER
                        && partition.isr().size()
                                >= Math.min(
                                        partition.replicas().size(),
                                        Integer.parseInt(requireNonNull(settings.get(resourceOf(partition.topic())))
                                                .get("min.insync.replicas")
                                                .value())));
    }

    private static ConfigResource resourceOf(String topic) {
        return new ConfigResource(ConfigResource.Type.TOPIC, topic);
    }

    Strike roll() {
        ClusterMoment before = last();
        List<Integer> order = new ArrayList<>(cluster.brokerIds());
        Collections.shuffle(order, random);
        for (int id : order) {
            cluster.node(id).restart();
            cluster.awaitInSync();
        }
        ClusterMoment after = last();
        return Strike.provedBy(
                order.stream()
                        .allMatch(id -> after.brokerEpoch(id).orElse(-1)
                                > before.brokerEpoch(id).orElse(-1)),
                "Brokers " + Phrases.some(order) + " registered anew, in that order.");
    }

    /** The first replica goes to the one broker that has none, and the second becomes the preferred leader. */
    Strike move() {
        List<Partition> before = partitions();

        Map<TopicPartition, Optional<NewPartitionReassignment>> plan = new HashMap<>();
        before.forEach(partition -> plan.put(
                new TopicPartition(partition.topic(), partition.number()),
                Optional.of(new NewPartitionReassignment(Stream.concat(
                                partition.replicas().stream().skip(1),
                                cluster.brokerIds().stream()
                                        .filter(id -> !partition.replicas().contains(id))
                                        .limit(1))
                        .toList()))));
        KafkaReply.get(cluster.admin().alterPartitionReassignments(plan).all());
        cluster.awaitReassignments();
        Layout after = last().layout();
        return Strike.provedBy(
                before.stream()
                        .noneMatch(old -> after.partition(old.topic(), old.number())
                                .replicas()
                                .contains(old.replicas().get(0))),
                "Each partition (" + before.size()
                        + " in all) moved, and its preferred leader no longer has a replica.");
    }

    private List<Partition> partitions() {
        Layout layout = cluster.layout();
        return bench.contract().topics().stream()
                .flatMap(topic -> layout.partitions(topic).stream())
                .toList();
    }

    /** A consumer is held still meanwhile, so that it cannot learn of the partition before that has records. */
    Strike grow() throws IOException {
        String topic = bench.contract().topic();
        int before = cluster.layout().partitions(topic).size();
        List<ProcessHandle> held = bench.contract().reads() ? bench.program().processes() : List.of();
        bench.program().pause(held);
        try {
            KafkaReply.get(cluster.admin()
                    .createPartitions(Map.of(topic, NewPartitions.increaseTo(before + 1)))
                    .all());
            cluster.awaitMetadata();
            bench.fillNewPartition(NEW_RECORDS);
        } finally {
            bench.program().resume(held);
        }
        return Strike.provedBy(
                last().layout().find(topic, before).isPresent(),
                topic + " got partition " + before
                        + (bench.contract().reads()
                                ? ", which had " + NEW_RECORDS + " records before the program could know of it."
                                : "."));
    }

    Strike failOverController() throws InterruptedException {
        int before = cluster.controllers().active();
        cluster.controllers().crash(before);
        int after = cluster.controllers().active();
        bench.awaitRecovery();
        return Strike.provedBy(
                after != before, "Controller " + before + " crashed, and controller " + after + " took over.");
    }

    /** Heals the network, starts what is down, and gives each partition its preferred leader again. */
    void mend() {
        cluster.network().heal();
        Stream.concat(cluster.controllers().ids().stream(), cluster.brokerIds().stream())
                .map(cluster::node)
                .filter(node -> !node.isRunning())
                .forEach(ClusterNode::restart);
        cluster.awaitInSync();
        KafkaReply.get(
                cluster.admin().electLeaders(ElectionType.PREFERRED, null).partitions());
        cluster.awaitMetadata();
    }
}
