# shellcheck shell=bash
# Mistake: Ends the doubles with acks=0.
# Feedback: are lost
# Varies: how many records are on their way

setUpPayments() {
    kafka-topics.sh --create --topic payments --partitions 1 --replication-factor 3 --config min.insync.replicas=2
    echo acks=0 >producer.properties
}
