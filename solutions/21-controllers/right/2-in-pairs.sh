# shellcheck shell=bash
# Route: Restarts a broker and a controller together, and watches the ISR itself.

restartEveryNode() {
    for id in 3 2 1; do
        broker stop $id
        controller stop $((999 + id))
        controller start $((999 + id))
        broker start $id
        while kafka-topics.sh --describe --under-replicated-partitions | grep -q .; do :; done
    done
}
