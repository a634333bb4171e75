#!/usr/bin/env bash
# One way to solve 01-default-partitions. Any answer that has the same effect on the cluster is as good.

# Task 1: print how many partitions the topic $1 has.
countPartitions() {
    kafka-topics.sh --describe --topic "$1" | grep -c 'Partition: '
}

# Task 2: print how many partitions kafka-topics.sh --create gives a new topic.
#   $1  num.partitions on the controller
#   $2  num.partitions on the brokers
#   $3  the number after --partitions, or empty if the command has none
partitionsOfNewTopic() {
    echo "${3:-$1}"
}

# Task 3, first step: print settings with which a topic created without a count gets 4
# partitions. The check starts that cluster for you. Print one line for each setting:
#   key=value             for all nodes
#   controller:key=value  for the controller
#   2:key=value           for broker 2
configureFourByDefault() {
    echo controller:num.partitions=4
}

# Task 3, second step: create the topic "sms.send" on that cluster.
createSmsTopic() {
    kafka-topics.sh --create --topic sms.send
}
