#!/usr/bin/env bash
# One way to solve 15-unclean-election. Any answer that has the same effect on the cluster is as good.

# Task 1: "orders" is offline, and two brokers are down. Bring it back with every record.
restoreOrders() {
    # Whichever starts first, Kafka waits for the one that was in sync last.
    for broker in $(kafka-topics.sh --describe --topic orders | sed -n 's/.*Replicas: \([0-9]*\),\([0-9]*\).*/\1 \2/p'); do
        broker start "$broker"
    done
    settle
}

# Task 2: bring "clicks" back, and leave "payments" offline. Print how many acknowledged records of
# "clicks" are lost.
#   $1  the offset of the last record that Kafka acknowledged
restoreClicks() {
    kafka-leader-election.sh --election-type unclean --topic clicks --partition 0 >&2
    echo $(($1 + 1 - $(kafka-get-offsets.sh --topic clicks | cut -d : -f 3)))
}

# Task 3: set the offset of the group "billing" so that it reads each record of "orders" that starts
# with "new", and no other.
rescueBilling() {
    local end first
    end=$(kafka-get-offsets.sh --topic orders | cut -d : -f 3)
    first=$(kafka-console-consumer.sh --topic orders --partition 0 --offset 0 --max-messages "$end" | grep -c '^old')
    kafka-consumer-groups.sh --reset-offsets --group billing --topic orders --execute --to-offset "$first"
}
