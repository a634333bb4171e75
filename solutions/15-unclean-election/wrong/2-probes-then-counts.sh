# shellcheck shell=bash
# Mistake: Writes a test record, and then counts it among those that are left.
# Feedback: Your answer wrote to clicks-0

restoreClicks() {
    kafka-leader-election.sh --election-type unclean --topic clicks --partition 0 >&2
    echo test | kafka-console-producer.sh --topic clicks >&2
    echo $(($1 + 1 - $(kafka-get-offsets.sh --topic clicks | cut -d: -f3)))
}
