// Mistake: Restores only the first replica of each partition.
// Feedback: stock had the replicas
package org.partitionlab.exercises.rebalance;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

final class Answers {

    static void rollBack(Lab lab, String executeOutput) throws Exception {
        for (var e : parse(executeOutput).entrySet()) {
            move(
                    lab,
                    "stock",
                    e.getKey().partition(),
                    e.getValue().get().targetReplicas().get(0));
        }
        lab.awaitReassignments();
    }

    static Map<TopicPartition, Optional<NewPartitionReassignment>> parse(String json) {
        Map<TopicPartition, Optional<NewPartitionReassignment>> moves = new LinkedHashMap<>();
        Matcher m = Pattern.compile("\"topic\":\"([^\"]+)\",\"partition\":(\\d+),\"replicas\":\\[([\\d,]+)\\]")
                .matcher(json);
        while (m.find()) {
            List<Integer> replicas =
                    Arrays.stream(m.group(3).split(",")).map(Integer::valueOf).toList();
            moves.put(
                    new TopicPartition(m.group(1), Integer.parseInt(m.group(2))),
                    Optional.of(new NewPartitionReassignment(replicas)));
        }
        return moves;
    }

    static void move(Lab lab, String topic, int partition, Integer... replicas) throws Exception {
        lab.admin()
                .alterPartitionReassignments(Map.of(
                        new TopicPartition(topic, partition),
                        Optional.of(new NewPartitionReassignment(List.of(replicas)))))
                .all()
                .get();
    }
}
