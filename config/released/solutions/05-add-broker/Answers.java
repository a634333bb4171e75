package org.partitionlab.exercises.addbroker;

import java.util.Map;
import org.partitionlab.course.Lab;

/** One way to solve 05-add-broker. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /**
     * Task 1: start a fourth broker, with lab.startBroker(Map.of("key", "value", ...)).
     *
     * @param quorum where the controller is, as id@host:port
     */
    static void startFourthBroker(Lab lab, String quorum) throws Exception {
        lab.startBroker(Map.of(
                "node.id", "4",
                "process.roles", "broker",
                "controller.quorum.voters", quorum,
                "log.dirs", "data"));
    }

    /**
     * Task 2: a cluster grows from 3 brokers to 4. How many of this topic's replicas does broker 4 hold?
     *
     * @param partitions always a multiple of 4
     * @param createdAfterwards whether the topic was created after broker 4 joined
     */
    static int replicasOnNewBroker(int partitions, int factor, boolean createdAfterwards) {
        return createdAfterwards ? partitions * factor / 4 : 0;
    }

    /** Task 3: make broker 4 take some of this topic's future writes, and move no existing partition. */
    static void putLoadOnBroker4(Lab lab, String topic) throws Exception {
        String assignment = "";
        for (var partition : lab.layout().partitions(topic)) {
            assignment += partition.leader() + ",";
        }
        lab.run("kafka-topics.sh --alter --topic " + topic + " --partitions 4 --replica-assignment " + assignment
                + "4");
    }
}
