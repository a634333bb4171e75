#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/06-rebalance
# To try a task by hand:  ./lab try 6

# Task 1: generate a plan for "invoices" on brokers 1 to 4, execute it, and verify that it is
# complete.
#
# The command settle waits until the moves have ended.
rebalanceInvoices() {
    todo
}

# Task 2: print how many copies a plan makes.
#   $1  each partition's replicas now, as for --replica-assignment: 1:2,2:3
#   $2  each partition's replicas in the plan, in the same order
copies() {
    todo
}

# Task 3: "shipments" has the replicas [1,2] [2,3] [3,1] [1,3] [2,1] [3,2]. Spread them evenly
# over brokers 1 to 4, with the fewest copies.
balanceShipments() {
    todo
}

# Task 4: put every partition of "stock" back where it was before a plan was executed.
#   $1  all that --execute printed at the time
rollBack() {
    todo
}
