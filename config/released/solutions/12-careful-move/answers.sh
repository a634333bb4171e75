#!/usr/bin/env bash
# One way to solve 12-careful-move. Any answer that has the same effect on the cluster is as good.

# Task 1: "events" has 700 records, 14 minutes apart. Delete what the group "archiver" has read,
# and nothing that it has not.
trimEvents() {
    # The lag is 400 records of 14 minutes, so the oldest unread record is 3.9 days old.
    kafka-consumer-groups.sh --describe --group archiver
    kafka-configs.sh --alter --topic events --add-config retention.ms=$((4 * 86400000))
    # The lab has waited until Kafka deleted the segments. On a real cluster, check that first.
    kafka-get-offsets.sh --topic events --time earliest
    kafka-configs.sh --alter --topic events --delete-config retention.ms
}

# Task 2: move the one partition of "logs" from broker 1 to broker 4, at no more than 5,000,000
# bytes a second.
moveLogs() {
    cat >plan.json <<EOF
{"version": 1, "partitions": [
  {"topic": "logs", "partition": 0, "replicas": [4]}
]}
EOF
    kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json --throttle 5000000
    settle
    kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json
}

# Task 3: the move in plan.json is complete. Leave no throttle, and give "logs" the default
# retention again.
cleanUp() {
    kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json
    kafka-configs.sh --alter --topic logs --delete-config retention.ms
}
