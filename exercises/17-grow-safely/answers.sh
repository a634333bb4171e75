#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/17-grow-safely
# To try a task by hand:  ./lab try 17

# Task 1: change consumer.properties, and the offsets of the group "mailer" if you need to. It must
# handle no old record of "orders" and each new one, also after the topic has grown.
prepareMailer() {
    todo
}

# Task 2: grow "orders" so that the running group "billing" handles each record once.
#   $1  the number of partitions that it should have
growUnderTraffic() {
    todo
}

# Task 3: Print the keys of "accounts" that are in more than one partition, in any order.
splitKeys() {
    todo
}

# Task 4: Print how many of the records in a partition a group skips when it begins to read there.
#   $1  how many records the partition has, from offset 0 on
#   $2  earliest or latest
#   $3  the group's committed offset; empty if it has none
recordsSkipped() {
    todo
}
