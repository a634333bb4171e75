#!/usr/bin/env bash
# One way to solve 19-offsets-and-compaction. Any answer that has the same effect on the cluster is as good.

# Task 1: have the running group "billing" handle the records of "orders" from this time on again,
# and no others.
#   $1  the time, such as 2030-05-17T09:30:00.000Z
replayOrders() {
    apps stop
    kafka-consumer-groups.sh --reset-offsets --group billing --topic orders --to-datetime "$1" --dry-run
    kafka-consumer-groups.sh --reset-offsets --group billing --topic orders --to-datetime "$1" --execute
    apps start
}

# Task 2: Print why this group has a lag: "unread", "marker", or the transactional id of the open
# transaction that holds it up.
#   $1  the group's name
whyLag() {
    local topic offset producer
    read -r topic offset < <(kafka-consumer-groups.sh --describe --group "$1" | awk -v group="$1" '$1 == group { print $2, $4 }')
    producer=$(kafka-transactions.sh describe-producers --topic "$topic" --partition 0 | awk '$NF ~ /^[0-9]+$/ { print $1 }')
    if [ -n "$producer" ]; then
        kafka-transactions.sh list | awk -v producer="$producer" '$3 == producer { print $1 }'
    elif kafka-console-consumer.sh --topic "$topic" --partition 0 --offset "$offset" --max-messages 1 \
        --timeout-ms 8000 | grep -q .; then
        echo unread
    else
        echo marker
    fi
}

# Task 3: write tombstones, so that compaction removes each value of this key from "profiles".
#   $1  the key
eraseCustomer() {
    printf '%s\n' parse.key=true key.separator=: null.marker=NULL >tombstones.properties
    # One for each partition.
    kafka-get-offsets.sh --topic profiles | sed "s/.*/$1:NULL/" |
        kafka-console-producer.sh --topic profiles --sync --timeout 0 --reader-config tombstones.properties \
            --producer-property partitioner.class=org.apache.kafka.clients.producer.RoundRobinPartitioner
}

# Task 4: Print the end offset of a partition that was empty, and has got these records and
# transactions.
#   $1  how many records are in no transaction
#   $2  how many transactions are committed
#   $3  how many are aborted
#   $4  how many records each transaction has
endAfterTransactions() {
    echo $(($1 + ($2 + $3) * ($4 + 1)))
}
