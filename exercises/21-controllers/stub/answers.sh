#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/21-controllers
# To try a task by hand:  ./lab try 21

# Task 1: Print true if this action works while so many controllers are down, and else false. The
# action is "write a record" or "create a topic".
#   $1  how many controllers the cluster has
#   $2  how many of them are down
#   $3  "write a record" or "create a topic"
worksWithControllersDown() {
    todo
}

# Task 2: restart brokers 1 to 3 and controllers 1000 to 1002, so that "orders" refuses no write.
restartEveryNode() {
    todo
}

# Task 3: one controller has a new disk, and its settings are in controller.properties. Make it a
# voter again.
replaceVoter() {
    todo
}
