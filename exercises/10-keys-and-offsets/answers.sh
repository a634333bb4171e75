#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/10-keys-and-offsets
# To try a task by hand:  ./lab try 10

# Task 1: print the key for one position report.
#   $1  the truck, such as truck-7
#   $2  the city where it is now
#   $3  a number that counts up with each of this truck's reports
keyFor() {
    todo
}

# Task 2: print the value of the record at partition $1 and offset $2 of "trucks_gps".
readOne() {
    todo
}

# Task 3: $1 records went to a partition, and the oldest $2 were deleted. Print the offset that
# the next one gets.
nextOffset() {
    todo
}

# Task 4: create the topic $1 with the fewest partitions that let one group keep up.
#   $2  the records a second that the topic must handle
#   $3  the records a second that one consumer manages
createSized() {
    todo
}
