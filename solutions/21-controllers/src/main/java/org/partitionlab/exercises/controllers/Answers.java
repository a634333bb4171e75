package org.partitionlab.exercises.controllers;

import org.apache.kafka.clients.admin.QuorumInfo;
import org.partitionlab.course.Lab;

/** One way to solve 21-controllers. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /**
     * Task 1: Return true if this action works while so many controllers are down, and else false. The action is "write
     * a record" or "create a topic".
     */
    static boolean worksWithControllersDown(int controllers, int down, String action) {
        return action.equals("write a record") || controllers - down > controllers / 2;
    }

    /** Task 2: restart brokers 1 to 3 and controllers 1000 to 1002, so that "orders" refuses no write. */
    static void restartEveryNode(Lab lab) throws Exception {
        for (int id = 1000; id <= 1002; id++) {
            lab.stopController(id);
            lab.restartController(id);
        }
        for (int id = 1; id <= 3; id++) {
            lab.stopBroker(id);
            lab.restartBroker(id);
            lab.awaitInSync();
        }
    }

    /** Task 3: one controller has a new disk, and its settings are in controller.properties. Make it a voter again. */
    static void replaceVoter(Lab lab) throws Exception {
        int id =
                Integer.parseInt(lab.readFile("controller.properties").replaceFirst("(?s).*\\nnode.id=(\\d+).*", "$1"));
        for (QuorumInfo.ReplicaState voter :
                lab.admin().describeMetadataQuorum().quorumInfo().get().voters()) {
            if (voter.replicaId() == id) {
                lab.run("kafka-metadata-quorum.sh remove-controller --controller-id " + id
                        + " --controller-directory-id=" + voter.replicaDirectoryId());
            }
        }
        lab.run("kafka-metadata-quorum.sh --command-config controller.properties add-controller");
    }
}
