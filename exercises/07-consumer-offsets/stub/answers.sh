#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/07-consumer-offsets
# To try a task by hand:  ./lab try 7

# Task 1: print which of the 50 partitions of __consumer_offsets holds the commits of the group
# $1.
#
# The command hashcode "$1" prints Java's hashCode() of the name.
partitionOf() {
    todo
}

# Task 2: print the id of the broker that coordinates the group $1 now.
coordinatorOf() {
    todo
}

# Task 3: spread __consumer_offsets over brokers 1 to 4: 37 or 38 replicas each, and 12 or 13
# leaders.
closeTheGap() {
    todo
}
