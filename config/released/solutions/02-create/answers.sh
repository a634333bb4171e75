#!/usr/bin/env bash
# One way to solve 02-create. Any answer that has the same effect on the cluster is as good.

# Task 1: create "payments" with 6 partitions and two copies of each, keeping records for one
# day.
createPayments() {
    kafka-topics.sh --create --topic payments --partitions 6 --replication-factor 2 \
        --config retention.ms=86400000
}

# Task 2: does Kafka refuse to create a topic with the name $1? Print true or false.
#   $2  the topics that exist, such as audit.log,user_events
isRefused() {
    # In other locales, a-z may include letters with accents.
    local LC_ALL=C refused=false other
    case $1 in
    '' | . | .. | *[!a-zA-Z0-9._-]*) refused=true ;;
    esac
    if [ ${#1} -gt 249 ]; then refused=true; fi
    for other in ${2//,/ }; do
        if [ "${other//./_}" = "${1//./_}" ]; then refused=true; fi
    done
    echo $refused
}

# Task 3: print the highest replication factor that this cluster allows.
highestFactor() {
    kafka-broker-api-versions.sh | grep -c '(id: '
}
