#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/02-create
# To try a task by hand:  ./lab try 2

# Task 1: create "payments" with 6 partitions and two copies of each, keeping records for one
# day.
createPayments() {
    todo
}

# Task 2: does Kafka refuse to create a topic with the name $1? Print true or false.
#   $2  the topics that exist, such as audit.log,user_events
isRefused() {
    todo
}

# Task 3: print the highest replication factor that this cluster allows.
highestFactor() {
    todo
}
