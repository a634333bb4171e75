# shellcheck shell=bash
# Mistake: Starts at an age that is shorter than the time which a consumer takes to notice a new partition.
# Feedback: skipped 20 records in the new partitions

prepareMailer() {
    echo auto.offset.reset=by_duration:PT1M >>consumer.properties
}
