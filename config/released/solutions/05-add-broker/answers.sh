#!/usr/bin/env bash
# One way to solve 05-add-broker. Any answer that has the same effect on the cluster is as good.

# Task 1: write the settings of a fourth broker into a file, and start it with: broker add FILE
#   $1  where the controller is, as id@host:port
startFourthBroker() {
    cat >server.properties <<EOF
node.id=4
process.roles=broker
controller.quorum.voters=$1
log.dirs=data
EOF
    broker add server.properties
}

# Task 2: a cluster grows from 3 brokers to 4. Print how many of a topic's replicas broker 4
# holds.
#   $1  its partition count, always a multiple of 4
#   $2  its replication factor
#   $3  true if it was created after broker 4 joined, and otherwise false
replicasOnNewBroker() {
    if [ "$3" = true ]; then echo $(($1 * $2 / 4)); else echo 0; fi
}

# Task 3: make broker 4 take some of the future writes to the topic $1, and move no existing
# partition.
putLoadOnBroker4() {
    # The first three entries stand for the existing partitions, and move nothing.
    kafka-topics.sh --alter --topic "$1" --partitions 4 --replica-assignment 1,2,3,4
}
