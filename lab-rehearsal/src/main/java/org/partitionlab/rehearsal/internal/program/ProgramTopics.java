package org.partitionlab.rehearsal.internal.program;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.NewTopic;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Reply;

/** Creates the topics that a program reads and writes. */
final class ProgramTopics {

    private static final int FACTOR = 3;

    private ProgramTopics() {}

    /** Neighbouring partitions have different leaders, and so have a partition and its twin in the output. */
    static void create(LabCluster cluster, Contract contract) throws InterruptedException {
        List<Integer> brokers = cluster.brokerIds();
        for (String topic : contract.topics()) {
            Map<Integer, List<Integer>> replicas = new HashMap<>();
            int shift = contract.topics().indexOf(topic);
            IntStream.range(0, contract.partitions())
                    .forEach(number -> replicas.put(
                            number,
                            IntStream.range(0, FACTOR)
                                    .mapToObj(place -> brokers.get((number + shift + place) % brokers.size()))
                                    .toList()));
            Map<String, String> settings = new HashMap<>(shift == 0 ? contract.topicSettings() : Map.of());
            Reply.of(cluster.admin()
                            .createTopics(List.of(new NewTopic(topic, replicas).configs(settings)))
                            .all())
                    .orThrow(cause -> new LabException(
                            "Kafka does not create the topic " + topic + ": " + cause.getMessage(), cause));
        }
        cluster.awaitMetadata();
    }
}
