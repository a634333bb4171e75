#!/usr/bin/env bash
# One way to solve 14-racks. Any answer that has the same effect on the cluster is as good.

# Task 1: print the partitions of "payments" that are offline when this rack is down, each as in
# payments-3.
#   $1  the rack
lostWithRack() {
    lists | while read -r number first second; do
        if [ "$(rack "$first")" = "$1" ] && [ "$(rack "$second")" = "$1" ]; then echo "payments-$number"; fi
    done
}

# Task 2: "payments" has two replicas of each partition. Make it survive the loss of any one rack,
# with the fewest copies.
spreadOverRacks() {
    local entries
    entries=$(lists | while read -r number first second; do
        if [ "$(rack "$first")" = "$(rack "$second")" ]; then
            elsewhere=$(awk -v rack="$(rack "$first")" '$2 != rack { print $1; exit }' racks.txt)
            echo "{\"topic\": \"payments\", \"partition\": $number, \"replicas\": [$first, $elsewhere]}"
        fi
    done | paste -s -d , -)
    echo "{\"version\": 1, \"partitions\": [$entries]}" >plan.json
    kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json
    settle
    kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json
}

# Task 3: a move of "ledger" is running. Stop it before it completes, and leave no throttle.
cancelMove() {
    kafka-reassign-partitions.sh --list
    echo '{"version": 1, "partitions": [{"topic": "ledger", "partition": 0, "replicas": [1, 3]}]}' >plan.json
    kafka-reassign-partitions.sh --cancel --reassignment-json-file plan.json
}

# Prints a line for each partition of "payments": its number and its two replicas.
# Saves a line for each broker in racks.txt: its id and its rack.
lists() {
    kafka-broker-api-versions.sh | sed -n 's/.*(id: \([0-9]*\) rack: \([^ )]*\).*/\1 \2/p' | sort >racks.txt
    kafka-topics.sh --describe --topic payments |
        sed -n 's/.*Partition: \([0-9]*\).*Replicas: \([0-9]*\),\([0-9]*\).*/\1 \2 \3/p'
}

rack() {
    awk -v id="$1" '$1 == id { print $2 }' racks.txt
}
