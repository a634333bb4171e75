#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/19-offsets-and-compaction
# To try a task by hand:  ./lab try 19

# Task 1: have the running group "billing" handle the records of "orders" from this time on again,
# and no others.
#   $1  the time, such as 2030-05-17T09:30:00.000Z
replayOrders() {
    todo
}

# Task 2: Print why this group has a lag: "unread", "marker", or the transactional id of the open
# transaction that holds it up.
#   $1  the group's name
whyLag() {
    todo
}

# Task 3: write tombstones, so that compaction removes each value of this key from "profiles".
#   $1  the key
eraseCustomer() {
    todo
}

# Task 4: Print the end offset of a partition that was empty, and has got these records and
# transactions.
#   $1  how many records are in no transaction
#   $2  how many transactions are committed
#   $3  how many are aborted
#   $4  how many records each transaction has
endAfterTransactions() {
    todo
}
