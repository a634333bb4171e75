// Mistake: Expects Kafka to give the new broker its share of old topics.
// Feedback: When does Kafka choose a partition's brokers?
package org.partitionlab.exercises.addbroker;

final class Answers {

    static int replicasOnNewBroker(int partitions, int factor, boolean createdAfterwards) {
        return partitions * factor / 4;
    }
}
