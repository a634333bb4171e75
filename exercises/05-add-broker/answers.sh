#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/05-add-broker
# To try a task by hand:  ./lab try 5

# Task 1: write the settings of a fourth broker into a file, and start it with: broker add FILE
#   $1  where the controller is, as id@host:port
startFourthBroker() {
    todo
}

# Task 2: a cluster grows from 3 brokers to 4. Print how many of a topic's replicas broker 4
# holds.
#   $1  its partition count, always a multiple of 4
#   $2  its replication factor
#   $3  true if it was created after broker 4 joined, and otherwise false
replicasOnNewBroker() {
    todo
}

# Task 3: make broker 4 take some of the future writes to the topic $1, and move no existing
# partition.
putLoadOnBroker4() {
    todo
}
