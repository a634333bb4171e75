# shellcheck shell=bash
# Mistake: Counts one hour back from the moment of the command.
# Feedback: did not handle

replayOrders() {
    apps stop
    kafka-consumer-groups.sh --reset-offsets --group billing --topic orders --by-duration PT1H --execute
    apps start
}
