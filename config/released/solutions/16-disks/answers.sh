#!/usr/bin/env bash
# One way to solve 16-disks. Any answer that has the same effect on the cluster is as good.

# Task 1: move each replica of "photos" from one disk of broker 2 to its other. Move nothing between
# brokers.
#   $1  the disk to empty
#   $2  the other disk
emptyDisk() {
    # Naming the disk that a replica is already on changes nothing.
    local entries
    entries=$(kafka-topics.sh --describe --topic photos |
        sed -n 's/.*Partition: \([0-9]*\).*Replicas: \([0-9,]*\).*/\1 \2/p' | while read -r number replicas; do
        if [ "$replicas" = 2,1 ]; then dirs="\"$2\", \"any\""; else dirs="\"any\", \"$2\""; fi
        echo "{\"topic\": \"photos\", \"partition\": $number, \"replicas\": [$replicas], \"log_dirs\": [$dirs]}"
    done | paste -s -d , -)
    echo "{\"version\": 1, \"partitions\": [$entries]}" >plan.json
    kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json
    settle
    kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json
}

# Task 2: move the one partition of "video" to this disk of broker 2, at no more than 5,000,000
# bytes a second. Leave no throttle.
#   $1  the disk
moveVideo() {
    cat >plan.json <<EOF
{"version": 1, "partitions": [
  {"topic": "video", "partition": 0, "replicas": [2], "log_dirs": ["$1"]}
]}
EOF
    kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json --replica-alter-log-dirs-throttle 5000000
    settle
    kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json
}
