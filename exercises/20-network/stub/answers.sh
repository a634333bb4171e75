#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/20-network
# To try a task by hand:  ./lab try 20

# Task 1: Print how many times one record is in its partition, after replies were lost.
#   $1  true if the producer is idempotent, and else false
#   $2  its setting retries
#   $3  how many of the broker's replies are lost, one after another
copiesAfterLostReplies() {
    todo
}

# Task 2: create "payments" with one partition, and change producer.properties, so that no record is
# lost or doubled when the network fails.
setUpPayments() {
    todo
}

# Task 3: acknowledged.txt lists each value that Kafka acknowledged. Write those that "invoices"
# lacks to it again, and no others.
sendLostAgain() {
    todo
}
