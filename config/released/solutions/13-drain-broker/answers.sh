#!/usr/bin/env bash
# One way to solve 13-drain-broker. Any answer that has the same effect on the cluster is as good.

# Prints a line for each partition with a replica on broker $1: its topic, number and replicas.
held_by() {
    kafka-topics.sh --describe | awk '$3 == "Partition:" { print $2, $4, $8 }' |
        grep -E " ([0-9]+,)*$1(,[0-9]+)*\$"
}

# Task 1: print the names of all topics that have a replica on broker $1, in any order: one on
# each line, or with commas between them.
topicsOn() {
    held_by "$1" | cut -d' ' -f1 | sort -u
}

# Task 2, first step: move every replica off broker 4. Keep each factor, and copy no more than
# you must.
drainBroker4() {
    local count=0 entries='' topic number replicas newcomer
    held_by 4 >held.txt
    while read -r topic number replicas; do
        # Starting at another broker each time shares the copies out.
        newcomer=$((count++ % 3 + 1))
        while [[ $replicas = *$newcomer* ]]; do newcomer=$((newcomer % 3 + 1)); done
        entries+=$(printf ',\n{"topic": "%s", "partition": %s, "replicas": [%s]}' \
            "$topic" "$number" "${replicas/4/$newcomer}")
    done <held.txt
    echo "{\"version\": 1, \"partitions\": [${entries#,}]}" >plan.json
    kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json
    settle
}

# Task 2, second step: stop broker 4, and unregister it.
retireBroker4() {
    broker stop 4
    kafka-cluster.sh unregister --id 4
}
