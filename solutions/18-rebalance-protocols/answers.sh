#!/usr/bin/env bash
# One way to solve 18-rebalance-protocols. Any answer that has the same effect on the cluster is as good.

# Task 1: Print how many records are never handled, after a consumer has crashed and is started
# again.
#   $1  how many records each poll returns
#   $2  how many records it has handled in all when it crashes
#   $3  true if it commits before the work, and false if after it
lostInCrash() {
    if [ "$3" = true ]; then
        echo $(($1 - ($2 - 1) % $1 - 1))
    else
        echo 0
    fi
}

# Task 1: Print how many records are handled twice. The arguments are the same.
doubledInCrash() {
    if [ "$3" = true ]; then
        echo 0
    else
        echo $((($2 - 1) % $1 + 1))
    fi
}

# Task 2: change consumer.properties, so that "resizer" is not evicted. Most records take it 10 ms,
# and some take 2 s.
endEvictions() {
    # Of two lines with one key, the later one counts.
    printf '%s\n' max.poll.interval.ms=30000 max.poll.records=10 >>consumer.properties
}

# Task 3: change consumer.properties, so that a restart of one instance of "indexer" takes no
# partition from another. In a value, {instance} stands for the instance's number.
restartQuietly() {
    echo 'group.instance.id=indexer-{instance}' >>consumer.properties
}

# Task 4: change consumer.properties, so that the running group "billing" moves to the consumer
# protocol.
changeProtocol() {
    printf '%s\n' auto.offset.reset=earliest group.protocol=consumer >consumer.properties
}
