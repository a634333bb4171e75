#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/13-drain-broker
# To try a task by hand:  ./lab try 13

# Task 1: print the names of all topics that have a replica on broker $1, in any order: one on
# each line, or with commas between them.
topicsOn() {
    todo
}

# Task 2, first step: move every replica off broker 4. Keep each factor, and copy no more than
# you must.
drainBroker4() {
    todo
}

# Task 2, second step: stop broker 4, and unregister it.
#
# The command broker stop 4 stops it.
retireBroker4() {
    todo
}
