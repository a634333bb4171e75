package org.partitionlab.exercises.controllers;

import org.apache.kafka.clients.admin.QuorumInfo;
import org.partitionlab.course.Lab;

// Route: Finds the controller among the observers, and removes its old disk with the Admin API.
final class Answers {
    static void replaceVoter(Lab lab) throws Exception {
        QuorumInfo quorum = lab.admin().describeMetadataQuorum().quorumInfo().get();
        for (QuorumInfo.ReplicaState voter : quorum.voters()) {
            if (quorum.observers().stream().anyMatch(observer -> observer.replicaId() == voter.replicaId())) {
                lab.admin()
                        .removeRaftVoter(voter.replicaId(), voter.replicaDirectoryId())
                        .all()
                        .get();
            }
        }
        lab.run("kafka-metadata-quorum.sh --command-config controller.properties add-controller");
    }
}
