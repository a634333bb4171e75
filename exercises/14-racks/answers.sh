#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/14-racks
# To try a task by hand:  ./lab try 14

# Task 1: print the partitions of "payments" that are offline when this rack is down, each as in
# payments-3.
#   $1  the rack
lostWithRack() {
    todo
}

# Task 2: "payments" has two replicas of each partition. Make it survive the loss of any one rack,
# with the fewest copies.
spreadOverRacks() {
    todo
}

# Task 3: a move of "ledger" is running. Stop it before it completes, and leave no throttle.
cancelMove() {
    todo
}
