#!/usr/bin/env bash
# One way to solve 07-consumer-offsets. Any answer that has the same effect on the cluster is as good.

# Task 1: print which of the 50 partitions of __consumer_offsets holds the commits of the group
# $1.
partitionOf() {
    hash=$(hashcode "$1")
    # Without its minus sign, a number is its absolute value.
    echo $((${hash#-} % 50))
}

# Task 2: print the id of the broker that coordinates the group $1 now.
coordinatorOf() {
    kafka-topics.sh --describe --topic __consumer_offsets |
        grep -w "Partition: $(partitionOf "$1")" | awk '{ print $6 }'
}

# Task 3: spread __consumer_offsets over brokers 1 to 4: 37 or 38 replicas each, and 12 or 13
# leaders.
closeTheGap() {
    echo '{"version": 1, "topics": [{"topic": "__consumer_offsets"}]}' >topics.json
    kafka-reassign-partitions.sh --generate --topics-to-move-json-file topics.json \
        --broker-list 1,2,3,4 | grep '^{' | tail -n 1 >plan.json
    kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json
    settle
    kafka-leader-election.sh --election-type preferred --all-topic-partitions
}
