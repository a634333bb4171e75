# shellcheck shell=bash
# Mistake: Demands all three replicas.
# Feedback: one slow follower

setUpPayments() {
    kafka-topics.sh --create --topic payments --partitions 1 --replication-factor 3 --config min.insync.replicas=3
    printf '%s\n' acks=all enable.idempotence=true >producer.properties
}
