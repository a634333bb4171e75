# shellcheck shell=bash
# Mistake: Resets the group in the old partitions too.
# Feedback: read them twice

growUnderTraffic() {
    apps stop
    kafka-topics.sh --alter --topic orders --partitions "$1"
    kafka-consumer-groups.sh --reset-offsets --group billing --topic orders --to-earliest --execute
    apps start
}
