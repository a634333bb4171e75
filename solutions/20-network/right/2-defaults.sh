# shellcheck shell=bash
# Route: Relies on the producer's defaults, and sets the minimum afterwards.

setUpPayments() {
    kafka-topics.sh --create --topic payments --replica-assignment 3:1:2
    kafka-configs.sh --alter --topic payments --add-config min.insync.replicas=2
    : >producer.properties
}
