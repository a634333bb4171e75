#!/usr/bin/env bash
# One way to solve 03-alter. Any answer that has the same effect on the cluster is as good.

# Task 1: grow the topic "orders" from 4 partitions to 7, and keep its records.
growOrders() {
    kafka-topics.sh --alter --topic orders --partitions 7
}

# Task 2: add $2 partitions to the topic $1, however many it has now.
addPartitions() {
    now=$(kafka-topics.sh --describe --topic "$1" | grep -c 'Partition: ')
    kafka-topics.sh --alter --topic "$1" --partitions $((now + $2))
}

# Task 3: does a key go to another partition once the topic has grown? Print true or false.
#   $1  the key's hash, which is never negative
#   $2  the partition count before
#   $3  the partition count after
keyMoves() {
    if [ $(($1 % $2)) -ne $(($1 % $3)) ]; then echo true; else echo false; fi
}
