# shellcheck shell=bash
# Mistake: Leaves min.insync.replicas at 1.
# Feedback: only the leader had

setUpPayments() {
    kafka-topics.sh --create --topic payments --partitions 1 --replication-factor 3 --config min.insync.replicas=1
    printf '%s\n' acks=all enable.idempotence=true >producer.properties
}
