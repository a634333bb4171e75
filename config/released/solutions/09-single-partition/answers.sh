#!/usr/bin/env bash
# One way to solve 09-single-partition. Any answer that has the same effect on the cluster is as good.

# Task 1: partition 2 of "tickets" has a replica on broker 1. Move that replica to broker 4, and
# nothing else.
moveTicketsReplica() {
    cat >plan.json <<EOF
{"version": 1, "partitions": [
  {"topic": "tickets", "partition": 2, "replicas": [3, 4]}
]}
EOF
    kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json
}

# Task 2: print which broker leads a partition after a reassignment.
#   $1  the broker that leads it before
#   $2  its list in the plan, such as 2,3,1
#   $3  true if a preferred election follows the reassignment, and otherwise false
leaderAfter() {
    if [[ $3 = false && ,$2, = *,$1,* ]]; then
        echo "$1"
    else
        echo "$2" | cut -d, -f1
    fi
}

# Task 3: partition 1 of "quotes" has the replicas [2,3,1]. Make broker 1 lead it, and copy
# nothing.
changeQuotesLeader() {
    cat >plan.json <<EOF
{"version": 1, "partitions": [
  {"topic": "quotes", "partition": 1, "replicas": [1, 2, 3]}
]}
EOF
    kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json
    settle
    kafka-leader-election.sh --election-type preferred --topic quotes --partition 1
}
