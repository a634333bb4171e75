#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/08-duplicate-replica
# To try a task by hand:  ./lab try 8

# Task 1: Kafka refuses the file plan.json, which should give each partition of "audit" three
# replicas. Repair it, and execute it.
#
# The file is in the folder where this function runs: cat plan.json
repairPlan() {
    todo
}

# Task 2: give each partition of "ledger" three replicas. Keep its records, and keep each
# leader, now and later.
raiseLedger() {
    todo
}

# Task 3: with one plan, take both partitions of "sessions" off broker 1, and give each two
# replicas.
moveAndRaiseSessions() {
    todo
}
