#!/usr/bin/env bash
# One way to solve 17-grow-safely. Any answer that has the same effect on the cluster is as good.

# Task 1: change consumer.properties, and the offsets of the group "mailer" if you need to. It must
# handle no old record of "orders" and each new one, also after the topic has grown.
prepareMailer() {
    kafka-consumer-groups.sh --reset-offsets --group mailer --topic orders --to-latest --execute
    echo auto.offset.reset=earliest >>consumer.properties
}

# Task 2: grow "orders" so that the running group "billing" handles each record once.
#   $1  the number of partitions that it should have
growUnderTraffic() {
    local had added
    had=$(kafka-get-offsets.sh --topic orders | grep -c .)
    added=$(seq "$had" $(($1 - 1)) | paste -s -d , -)
    apps stop
    kafka-topics.sh --alter --topic orders --partitions "$1"
    kafka-consumer-groups.sh --reset-offsets --group billing --topic "orders:$added" --to-earliest --execute
    apps start
}

# Task 3: Print the keys of "accounts" that are in more than one partition, in any order.
splitKeys() {
    local records
    records=$(kafka-get-offsets.sh --topic accounts | awk -F : '{ sum += $3 } END { print sum }')
    printf '%s\n' print.key=true print.partition=true print.value=false >show.properties
    kafka-console-consumer.sh --topic accounts --from-beginning --max-messages "$records" \
        --formatter-config show.properties | sort -u | cut -f 2 | sort | uniq -d
}

# Task 4: Print how many of the records in a partition a group skips when it begins to read there.
#   $1  how many records the partition has, from offset 0 on
#   $2  earliest or latest
#   $3  the group's committed offset; empty if it has none
recordsSkipped() {
    if [ -n "$3" ]; then
        echo "$3"
    elif [ "$2" = latest ]; then
        echo "$1"
    else
        echo 0
    fi
}
