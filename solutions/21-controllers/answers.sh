#!/usr/bin/env bash
# One way to solve 21-controllers. Any answer that has the same effect on the cluster is as good.

# Task 1: Print true if this action works while so many controllers are down, and else false. The
# action is "write a record" or "create a topic".
#   $1  how many controllers the cluster has
#   $2  how many of them are down
#   $3  "write a record" or "create a topic"
worksWithControllersDown() {
    if [ "$3" = "write a record" ] || [ $(($1 - $2)) -gt $(($1 / 2)) ]; then
        echo true
    else
        echo false
    fi
}

# Task 2: restart brokers 1 to 3 and controllers 1000 to 1002, so that "orders" refuses no write.
restartEveryNode() {
    for id in 1000 1001 1002; do
        controller stop $id
        controller start $id
    done
    for id in 1 2 3; do
        broker stop $id
        broker start $id
        settle
    done
}

# Task 3: one controller has a new disk, and its settings are in controller.properties. Make it a
# voter again.
replaceVoter() {
    local id old
    id=$(sed -n 's/^node.id=//p' controller.properties)
    old=$(kafka-metadata-quorum.sh describe --replication | awk -v id="$id" '$1 == id && $NF == "Follower" { print $2 }')
    kafka-metadata-quorum.sh remove-controller --controller-id "$id" --controller-directory-id="$old"
    kafka-metadata-quorum.sh --command-config controller.properties add-controller
}
