# shellcheck shell=bash
# Mistake: Counts rightly, and then writes a test record.
# Feedback: Your answer wrote to clicks-0

restoreClicks() {
    kafka-leader-election.sh --election-type unclean --topic clicks --partition 0 >&2
    end=$(kafka-get-offsets.sh --topic clicks | cut -d: -f3)
    echo test | kafka-console-producer.sh --topic clicks >&2
    echo $(($1 + 1 - end))
}
