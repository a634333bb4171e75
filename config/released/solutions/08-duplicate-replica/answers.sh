#!/usr/bin/env bash
# One way to solve 08-duplicate-replica. Any answer that has the same effect on the cluster is as good.

# Task 1: Kafka refuses the file plan.json, which should give each partition of "audit" three
# replicas. Repair it, and execute it.
repairPlan() {
    sed 's/4, 2, 4/4, 2, 1/' plan.json >repaired.json
    kafka-reassign-partitions.sh --execute --reassignment-json-file repaired.json
}

# Task 2: give each partition of "ledger" three replicas. Keep its records, and keep each
# leader, now and later.
raiseLedger() {
    cat >plan.json <<EOF
{"version": 1, "partitions": [
  {"topic": "ledger", "partition": 0, "replicas": [3, 4, 1]},
  {"topic": "ledger", "partition": 1, "replicas": [1, 2, 3]},
  {"topic": "ledger", "partition": 2, "replicas": [4, 1, 2]},
  {"topic": "ledger", "partition": 3, "replicas": [2, 3, 4]}
]}
EOF
    kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json
}

# Task 3: with one plan, take both partitions of "sessions" off broker 1, and give each two
# replicas.
moveAndRaiseSessions() {
    cat >plan.json <<EOF
{"version": 1, "partitions": [
  {"topic": "sessions", "partition": 0, "replicas": [2, 3]},
  {"topic": "sessions", "partition": 1, "replicas": [4, 2]}
]}
EOF
    kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json
}
