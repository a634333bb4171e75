#!/usr/bin/env bash
# One way to solve 10-keys-and-offsets. Any answer that has the same effect on the cluster is as good.

# Task 1: print the key for one position report.
#   $1  the truck, such as truck-7
#   $2  the city where it is now
#   $3  a number that counts up with each of this truck's reports
keyFor() {
    echo "$1"
}

# Task 2: print the value of the record at partition $1 and offset $2 of "trucks_gps".
readOne() {
    kafka-console-consumer.sh --topic trucks_gps --partition "$1" --offset "$2" --max-messages 1
}

# Task 3: $1 records went to a partition, and the oldest $2 were deleted. Print the offset that
# the next one gets.
nextOffset() {
    echo "$1"
}

# Task 4: create the topic $1 with the fewest partitions that let one group keep up.
#   $2  the records a second that the topic must handle
#   $3  the records a second that one consumer manages
createSized() {
    kafka-topics.sh --create --topic "$1" --partitions $((($2 + $3 - 1) / $3))
}
