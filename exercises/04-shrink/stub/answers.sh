#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/04-shrink
# To try a task by hand:  ./lab try 4

# Task 1: a topic has $1 partitions. Does Kafka accept --alter --partitions $2? Print true or
# false.
isAccepted() {
    todo
}

# Task 2: copy "clicks" to a new topic "clicks-v2" with 2 partitions: every record once, each
# key in order.
#
# A console consumer ends only with --max-messages or --timeout-ms.
migrateClicks() {
    todo
}

# Task 3: "visits-v2" lacks the last few records of "visits". Complete it, and then delete
# "visits".
retireVisits() {
    todo
}
