# shellcheck shell=bash
# Route: Counts what is left by reading it.

restoreClicks() {
    kafka-leader-election.sh --election-type unclean --topic clicks --partition 0 >&2
    left=$(kafka-console-consumer.sh --topic clicks --from-beginning --timeout-ms 15000 | wc -l)
    echo $(($1 + 1 - left))
}
