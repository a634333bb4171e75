#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/16-disks
# To try a task by hand:  ./lab try 16

# Task 1: move each replica of "photos" from one disk of broker 2 to its other. Move nothing between
# brokers.
#   $1  the disk to empty
#   $2  the other disk
emptyDisk() {
    todo
}

# Task 2: move the one partition of "video" to this disk of broker 2, at no more than 5,000,000
# bytes a second. Leave no throttle.
#   $1  the disk
moveVideo() {
    todo
}
