package org.partitionlab.course.internal.battery;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.course.internal.answers.Workbench;
import org.partitionlab.course.internal.clusters.Clients;
import org.partitionlab.course.internal.judge.Replica;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.JsonFormat;
import org.partitionlab.support.internal.KafkaReply;
import org.partitionlab.support.internal.Polling;

/** Does the steps of an act on a real cluster, in the ways that an answer has. */
record Hands(Workbench bench) {
    /** It must succeed. */
    void run(String command) {
        bench.run(command, "").orThrow();
    }

    void write(TopicPartition partition) {
        bench.paced(false, () -> {
            try (var producer = Clients.newProducer(bench.open(), Map.of())) {
                return KafkaReply.get(
                        producer.send(new ProducerRecord<>(partition.topic(), partition.partition(), "test", "test")));
            }
        });
    }

    /** Runs a tool whose last word is a file, which names this partition and has these further fields. */
    void runWithFile(String command, TopicPartition partition, String fields) {
        bench.writeFile(
                "act.json",
                "{\"version\":1,\"partitions\":[{\"topic\":\"%s\",\"partition\":%d,%s}]}"
                        .formatted(partition.topic(), partition.partition(), fields));
        run(command + " act.json");
    }

    /** It waits for this move alone: another may be one that the task holds up. */
    void reassign(TopicPartition partition, List<Integer> target) {
        runWithFile(
                PartitionActs.REASSIGN + " --execute --additional --reassignment-json-file",
                partition,
                "\"replicas\":" + target);
        await(() -> {
            List<ClusterMoment> history = bench.open().history();
            Partition now =
                    history.get(history.size() - 1).layout().partition(partition.topic(), partition.partition());
            return !now.moving() && now.isr().size() == target.size();
        });
    }

    void moveToOtherDisk(Replica replica, List<Integer> replicas) {
        // While the solution's own copy runs, the replica is on both.
        bench.awaitReassignments();
        String other = KafkaReply.get(bench.open()
                        .admin()
                        .describeLogDirs(List.of(replica.broker()))
                        .allDescriptions())
                .values()
                .stream()
                .flatMap(disks -> disks.entrySet().stream())
                .filter(disk -> !disk.getValue().replicaInfos().containsKey(replica.partition()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseThrow();
        List<String> disks = replicas.stream()
                .map(id -> id == replica.broker() ? other : "any")
                .toList();
        runWithFile(
                PartitionActs.REASSIGN + " --execute --additional --reassignment-json-file",
                replica.partition(),
                "\"replicas\":" + replicas + ",\"log_dirs\":" + JsonFormat.MAPPER.valueToTree(disks));
        bench.awaitReassignments();
    }

    private void await(Callable<Boolean> condition) {
        if (!bench.paced(
                true,
                () -> Polling.every(Duration.ofMillis(10))
                        .atMost(Duration.ofMinutes(1))
                        .until(condition))) {
            throw new IllegalStateException("An act's move did not end.");
        }
        bench.open().awaitMetadata();
    }
}
