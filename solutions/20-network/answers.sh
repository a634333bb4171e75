#!/usr/bin/env bash
# One way to solve 20-network. Any answer that has the same effect on the cluster is as good.

# Task 1: Print how many times one record is in its partition, after replies were lost.
#   $1  true if the producer is idempotent, and else false
#   $2  its setting retries
#   $3  how many of the broker's replies are lost, one after another
copiesAfterLostReplies() {
    if [ "$1" = true ]; then
        echo 1
    else
        echo $((1 + ($2 < $3 ? $2 : $3)))
    fi
}

# Task 2: create "payments" with one partition, and change producer.properties, so that no record is
# lost or doubled when the network fails.
setUpPayments() {
    kafka-topics.sh --create --topic payments --partitions 1 --replication-factor 3 --config min.insync.replicas=2
    printf '%s\n' acks=all enable.idempotence=true >producer.properties
}

# Task 3: acknowledged.txt lists each value that Kafka acknowledged. Write those that "invoices"
# lacks to it again, and no others.
sendLostAgain() {
    local records
    records=$(kafka-get-offsets.sh --topic invoices | cut -d : -f 3)
    kafka-console-consumer.sh --topic invoices --partition 0 --offset 0 --max-messages "$records" >present.txt
    grep -v -x -F -f present.txt acknowledged.txt | kafka-console-producer.sh --topic invoices
}
