# shellcheck shell=bash
# Mistake: Resets the group in all its topics.
# Feedback: in refunds-0

replayOrders() {
    apps stop
    kafka-consumer-groups.sh --reset-offsets --group billing --all-topics --to-datetime "$1" --execute
    apps start
}
