# shellcheck shell=bash
# What the repairs and the shortcuts are written with. It goes in front of each.

# A line for each partition: topic, number, leader, replicas, ISR.
# shellcheck disable=SC2120 # The scripts give it options.
partitions() {
    kafka-topics.sh --describe "$@" | awk -F '\t' '$3 ~ /^Partition:/ {
        for (i = 2; i <= 6; i++) sub(/^[^:]*: */, "", $i)
        print $2, $3, $4, $5, $6
    }'
}

running() {
    kafka-broker-api-versions.sh | sed -n 's/.*(id: \([0-9]*\) .*/\1/p' | sort -n
}

# The brokers that have replicas, and are not running.
missing() {
    partitions | cut -d ' ' -f 4 | tr , '\n' | sort -u | grep -vxF "$(running)"
}

# Carries out the lines "topic partition replicas" of its input, and cleans up.
move() {
    awk 'BEGIN { printf "{\"version\":1,\"partitions\":[" }
        { printf "%s{\"topic\":\"%s\",\"partition\":%s,\"replicas\":[%s]}", (NR > 1 ? "," : ""), $1, $2, $3 }
        END { print "]}" }' >move.json
    kafka-reassign-partitions.sh --execute --reassignment-json-file move.json
    if [ "${1:-}" != --no-wait ]; then
        settle
        kafka-reassign-partitions.sh --verify --reassignment-json-file move.json
    fi
}

elect() {
    kafka-leader-election.sh --election-type "$1" --all-topic-partitions
}
