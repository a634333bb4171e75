# shellcheck shell=bash
# Mistake: Sets acks=all and idempotence, and overlooks retries=1.
# Feedback: had given up on a record
# Varies: the words of the error

setUpPayments() {
    kafka-topics.sh --create --topic payments --partitions 1 --replication-factor 3 --config min.insync.replicas=2
    printf '%s\n' acks=all enable.idempotence=true >>producer.properties
}
