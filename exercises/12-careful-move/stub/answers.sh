#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/12-careful-move
# To try a task by hand:  ./lab try 12

# Task 1: "events" has 700 records, 14 minutes apart. Delete what the group "archiver" has read,
# and nothing that it has not.
trimEvents() {
    todo
}

# Task 2: move the one partition of "logs" from broker 1 to broker 4, at no more than 5,000,000
# bytes a second.
moveLogs() {
    todo
}

# Task 3: the move in plan.json is complete. Leave no throttle, and give "logs" the default
# retention again.
cleanUp() {
    todo
}
