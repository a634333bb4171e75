#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/15-unclean-election
# To try a task by hand:  ./lab try 15

# Task 1: "orders" is offline, and two brokers are down. Bring it back with every record.
restoreOrders() {
    todo
}

# Task 2: bring "clicks" back, and leave "payments" offline. Print how many acknowledged records of
# "clicks" are lost.
#   $1  the offset of the last record that Kafka acknowledged
restoreClicks() {
    todo
}

# Task 3: set the offset of the group "billing" so that it reads each record of "orders" that starts
# with "new", and no other.
rescueBilling() {
    todo
}
