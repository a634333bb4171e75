#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/01-default-partitions
# To try a task by hand:  ./lab try 1

# Task 1: print how many partitions the topic $1 has.
#
# Run commands as in any terminal: kafka-topics.sh --describe --topic "$1"
countPartitions() {
    todo
}

# Task 2: print how many partitions kafka-topics.sh --create gives a new topic.
#   $1  num.partitions on the controller
#   $2  num.partitions on the brokers
#   $3  the number after --partitions, or empty if the command has none
partitionsOfNewTopic() {
    todo
}

# Task 3, first step: print settings with which a topic created without a count gets 4
# partitions. The check starts that cluster for you. Print one line for each setting:
#   key=value             for all nodes
#   controller:key=value  for the controller
#   2:key=value           for broker 2
configureFourByDefault() {
    todo
}

# Task 3, second step: create the topic "sms.send" on that cluster.
createSmsTopic() {
    todo
}
