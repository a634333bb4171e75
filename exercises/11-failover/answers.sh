#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/11-failover
# To try a task by hand:  ./lab try 11

# Task 1, first step: create "payments", so that it stays writable and loses nothing when any
# one of the 3 brokers dies.
createPayments() {
    todo
}

# Task 1, second step: print the acks setting of its producers: 0, 1 or all.
acks() {
    todo
}

# Task 2: print which broker leads a partition once a broker has stopped, or -1 if none does.
#   $1  its leader before the stop
#   $2  its replicas, such as 3,1,2
#   $3  its in-sync replicas before the stop, in ascending order
#   $4  the broker that stops
leaderAfterStop() {
    todo
}

# Task 3: broker 1 is down. Bring it back, and have it lead its partitions of "orders" again.
#
# The command broker start 1 starts it.
restoreLeadership() {
    todo
}
