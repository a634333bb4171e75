# shellcheck shell=bash
# Mistake: Limits the size of the topic.
# Feedback: retention.bytes=1048576 on topic payments

createPayments() {
    kafka-topics.sh --create --topic payments --partitions 3 --replication-factor 3 \
        --config min.insync.replicas=2 --config retention.bytes=1048576 --config segment.bytes=1048576
}

acks() {
    echo all
}
