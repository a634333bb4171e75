#!/usr/bin/env bash
# One way to solve 06-rebalance. Any answer that has the same effect on the cluster is as good.

# Task 1: generate a plan for "invoices" on brokers 1 to 4, execute it, and verify that it is
# complete.
rebalanceInvoices() {
    echo '{"version": 1, "topics": [{"topic": "invoices"}]}' >topics.json
    kafka-reassign-partitions.sh --generate --topics-to-move-json-file topics.json \
        --broker-list 1,2,3,4 | grep '^{' | tail -n 1 >plan.json
    kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json
    settle
    kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json
}

# Task 2: print how many copies a plan makes.
#   $1  each partition's replicas now, as for --replica-assignment: 1:2,2:3
#   $2  each partition's replicas in the plan, in the same order
copies() {
    local count=0 number=1 now planned broker
    for now in ${1//,/ }; do
        planned=$(echo "$2" | cut -d, -f$number)
        for broker in ${planned//:/ }; do
            if [[ :$now: != *:$broker:* ]]; then count=$((count + 1)); fi
        done
        number=$((number + 1))
    done
    echo $count
}

# Task 3: "shipments" has the replicas [1,2] [2,3] [3,1] [1,3] [2,1] [3,2]. Spread them evenly
# over brokers 1 to 4, with the fewest copies.
balanceShipments() {
    cat >plan.json <<EOF
{"version": 1, "partitions": [
  {"topic": "shipments", "partition": 0, "replicas": [1, 4]},
  {"topic": "shipments", "partition": 1, "replicas": [2, 4]},
  {"topic": "shipments", "partition": 2, "replicas": [3, 4]}
]}
EOF
    kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json
}

# Task 4: put every partition of "stock" back where it was before a plan was executed.
#   $1  all that --execute printed at the time
rollBack() {
    echo "$1" | grep '^{' >rollback.json
    kafka-reassign-partitions.sh --execute --reassignment-json-file rollback.json
}
