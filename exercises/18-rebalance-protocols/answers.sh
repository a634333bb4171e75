#!/usr/bin/env bash
# Replace each todo with your answer. The lesson and its hints are in README.adoc, beside this file.
# To check your answers:  mvn test -pl exercises/18-rebalance-protocols
# To try a task by hand:  ./lab try 18

# Task 1: Print how many records are never handled, after a consumer has crashed and is started
# again.
#   $1  how many records each poll returns
#   $2  how many records it has handled in all when it crashes
#   $3  true if it commits before the work, and false if after it
lostInCrash() {
    todo
}

# Task 1: Print how many records are handled twice. The arguments are the same.
doubledInCrash() {
    todo
}

# Task 2: change consumer.properties, so that "resizer" is not evicted. Most records take it 10 ms,
# and some take 2 s.
endEvictions() {
    todo
}

# Task 3: change consumer.properties, so that a restart of one instance of "indexer" takes no
# partition from another. In a value, {instance} stands for the instance's number.
restartQuietly() {
    todo
}

# Task 4: change consumer.properties, so that the running group "billing" moves to the consumer
# protocol.
changeProtocol() {
    todo
}
