// Mistake: Sorts all lists but one after the election, so Kafka's next automatic election gives broker 1 most of the
// partitions.
// Feedback: would undo your work
package org.partitionlab.exercises.offsets;

import java.util.ArrayList;
import java.util.List;
import org.partitionlab.course.Lab;

final class Answers {

    static void closeTheGap(Lab lab) throws Exception {
        List<String> e = new ArrayList<>();
        for (int p = 0; p < 50; p++) {
            e.add(entry("__consumer_offsets", p, ring(p)));
        }
        execute(lab, "", e);
        lab.awaitReassignments();
        electAll(lab);
        List<String> tidy = new ArrayList<>();
        for (int p = 0; p < 50; p++) {
            if (p != 3) {
                tidy.add(
                        entry("__consumer_offsets", p, ring(p).stream().sorted().toList()));
            }
        }
        execute(lab, "", tidy);
    }

    static String entry(String t, int p, List<Integer> r) {
        return "{\"topic\":\"" + t + "\",\"partition\":" + p + ",\"replicas\":" + r + "}";
    }

    static void execute(Lab lab, String flags, List<String> e) {
        lab.writeFile("mine.json", plan(e));
        lab.run("kafka-reassign-partitions.sh --reassignment-json-file mine.json --execute " + flags);
    }

    static void electAll(Lab lab) {
        lab.run("kafka-leader-election.sh --election-type preferred --all-topic-partitions");
    }

    static List<Integer> ring(int p) {
        int[] first = {1, 2, 3, 4};
        return p == 49 ? List.of(3, 4, 1) : List.of(first[p % 4], first[(p + 1) % 4], first[(p + 2) % 4]);
    }

    static String plan(List<String> e) {
        return "{\"version\":1,\"partitions\":[" + String.join(",", e) + "]}";
    }
}
