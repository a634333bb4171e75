#!/usr/bin/env bash
# One way to solve 11-failover. Any answer that has the same effect on the cluster is as good.

# Task 1, first step: create "payments", so that it stays writable and loses nothing when any
# one of the 3 brokers dies.
createPayments() {
    kafka-topics.sh --create --topic payments --partitions 3 --replication-factor 3 \
        --config min.insync.replicas=2
}

# Task 1, second step: print the acks setting of its producers: 0, 1 or all.
acks() {
    echo all
}

# Task 2: print which broker leads a partition once a broker has stopped, or -1 if none does.
#   $1  its leader before the stop
#   $2  its replicas, such as 3,1,2
#   $3  its in-sync replicas before the stop, in ascending order
#   $4  the broker that stops
leaderAfterStop() {
    for broker in "$1" ${2//,/ }; do
        if [[ $broker != "$4" && ,$3, = *,$broker,* ]]; then
            echo "$broker"
            return
        fi
    done
    echo -1
}

# Task 3: broker 1 is down. Bring it back, and have it lead its partitions of "orders" again.
restoreLeadership() {
    broker start 1
    settle
    kafka-leader-election.sh --election-type preferred --all-topic-partitions
}
