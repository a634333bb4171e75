# shellcheck shell=bash
# Route: Uses static members with the cooperative protocol.

restartQuietly() {
    echo 'group.instance.id={instance}' >>consumer.properties
    echo partition.assignment.strategy=org.apache.kafka.clients.consumer.CooperativeStickyAssignor >>consumer.properties
}
