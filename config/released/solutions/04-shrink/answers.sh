#!/usr/bin/env bash
# One way to solve 04-shrink. Any answer that has the same effect on the cluster is as good.

# Prints all records of the topic $1, each as its key, a tab and its value.
read_all() {
    count=$(kafka-get-offsets.sh --topic "$1" | awk -F: '{ sum += $3 } END { print sum }')
    echo print.key=true >print.properties
    kafka-console-consumer.sh --topic "$1" --from-beginning --max-messages "$count" \
        --formatter-config print.properties
}

# Writes such lines to the topic $1.
write_to() {
    echo parse.key=true >parse.properties
    kafka-console-producer.sh --topic "$1" --reader-config parse.properties
}

# Task 1: a topic has $1 partitions. Does Kafka accept --alter --partitions $2? Print true or
# false.
isAccepted() {
    if [ "$2" -gt "$1" ]; then echo true; else echo false; fi
}

# Task 2: copy "clicks" to a new topic "clicks-v2" with 2 partitions: every record once, each
# key in order.
migrateClicks() {
    kafka-topics.sh --create --topic clicks-v2 --partitions 2
    read_all clicks | write_to clicks-v2
}

# Task 3: "visits-v2" lacks the last few records of "visits". Complete it, and then delete
# "visits".
retireVisits() {
    read_all visits-v2 >copied.txt
    read_all visits | grep -v -x -F -f copied.txt | write_to visits-v2
    kafka-topics.sh --delete --topic visits
}
