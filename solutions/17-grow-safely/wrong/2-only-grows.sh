# shellcheck shell=bash
# Mistake: Grows the topic, and does nothing else.
# Feedback: billing skipped

growUnderTraffic() {
    kafka-topics.sh --alter --topic orders --partitions "$1"
}
