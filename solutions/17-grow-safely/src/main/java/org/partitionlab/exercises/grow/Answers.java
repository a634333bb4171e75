package org.partitionlab.exercises.grow;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Message;

/** One way to solve 17-grow-safely. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /**
     * Task 1: change consumer.properties, and the offsets of the group "mailer" if you need to. It must handle no old
     * record of "orders" and each new one, also after the topic has grown.
     */
    static void prepareMailer(Lab lab) throws Exception {
        lab.run("kafka-consumer-groups.sh --reset-offsets --group mailer --topic orders --to-latest --execute");
        lab.writeFile("consumer.properties", lab.readFile("consumer.properties") + "auto.offset.reset=earliest\n");
    }

    /** Task 2: grow "orders" so that the running group "billing" handles each record once. */
    static void growUnderTraffic(Lab lab, int partitions) throws Exception {
        int had = lab.layout().partitions("orders").size();
        String added =
                IntStream.range(had, partitions).mapToObj(Integer::toString).collect(Collectors.joining(","));
        lab.stopApplications();
        lab.run("kafka-topics.sh --alter --topic orders --partitions " + partitions);
        lab.run("kafka-consumer-groups.sh --reset-offsets --group billing --to-earliest --execute --topic orders:"
                + added);
        lab.startApplications();
    }

    /** Task 3: Return the keys of "accounts" that are in more than one partition, in any order. */
    static List<String> splitKeys(Lab lab) throws Exception {
        Map<String, Set<Integer>> places = new TreeMap<>();
        for (Message record : lab.consume("accounts")) {
            places.computeIfAbsent(record.key(), key -> new HashSet<>()).add(record.partition());
        }
        places.values().removeIf(partitions -> partitions.size() == 1);
        return List.copyOf(places.keySet());
    }

    /** Task 4: Return how many of the records in a partition a group skips when it begins to read there. */
    static int recordsSkipped(int records, String reset, OptionalInt committed) {
        return committed.orElse(reset.equals("latest") ? records : 0);
    }
}
