#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/09-single-partition
# To try a task by hand:  ./lab try 9

# Task 1: partition 2 of "tickets" has a replica on broker 1. Move that replica to broker 4, and
# nothing else.
moveTicketsReplica() {
    todo
}

# Task 2: print which broker leads a partition after a reassignment.
#   $1  the broker that leads it before
#   $2  its list in the plan, such as 2,3,1
#   $3  true if a preferred election follows the reassignment, and otherwise false
leaderAfter() {
    todo
}

# Task 3: partition 1 of "quotes" has the replicas [2,3,1]. Make broker 1 lead it, and copy
# nothing.
changeQuotesLeader() {
    todo
}
