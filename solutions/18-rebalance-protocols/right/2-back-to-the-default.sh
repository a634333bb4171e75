# shellcheck shell=bash
# Route: Deletes the line, so that Kafka's five minutes apply.

endEvictions() {
    grep -v max.poll.interval.ms consumer.properties >new
    mv new consumer.properties
}
