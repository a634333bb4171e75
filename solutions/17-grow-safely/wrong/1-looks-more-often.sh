# shellcheck shell=bash
# Mistake: Commits the offsets, and has the consumer look for new partitions more often.
# Feedback: in the new partitions

prepareMailer() {
    kafka-consumer-groups.sh --reset-offsets --group mailer --topic orders --to-latest --execute
    echo metadata.max.age.ms=100 >>consumer.properties
}
