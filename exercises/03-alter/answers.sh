#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/03-alter
# To try a task by hand:  ./lab try 3

# Task 1: grow the topic "orders" from 4 partitions to 7, and keep its records.
#
# Run commands as in any terminal: kafka-topics.sh --describe --topic orders
growOrders() {
    todo
}

# Task 2: add $2 partitions to the topic $1, however many it has now.
addPartitions() {
    todo
}

# Task 3: does a key go to another partition once the topic has grown? Print true or false.
#   $1  the key's hash, which is never negative
#   $2  the partition count before
#   $3  the partition count after
keyMoves() {
    todo
}
