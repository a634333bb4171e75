# shellcheck shell=bash
# Mistake: Sets acks=all and more retries, and leaves idempotence off.
# Feedback: twice

setUpPayments() {
    kafka-topics.sh --create --topic payments --partitions 1 --replication-factor 3 --config min.insync.replicas=2
    printf '%s\n' acks=all retries=1000 >>producer.properties
}
