# shellcheck shell=bash
# Mistake: Sets earliest, and forgets the old records.
# Feedback: old records

prepareMailer() {
    echo auto.offset.reset=earliest >>consumer.properties
}
