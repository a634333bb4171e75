# shellcheck shell=bash
# Mistake: Takes the cooperative protocol for enough.
# Feedback: were taken from the others

restartQuietly() {
    echo partition.assignment.strategy=org.apache.kafka.clients.consumer.CooperativeStickyAssignor >>consumer.properties
}
