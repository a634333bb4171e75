// Mistake: Counts partitions, not replicas.
// Feedback: How many replicas does the topic have in all?
package org.partitionlab.exercises.addbroker;

final class Answers {

    static int replicasOnNewBroker(int partitions, int factor, boolean createdAfterwards) {
        return createdAfterwards ? partitions / 4 : 0;
    }
}
