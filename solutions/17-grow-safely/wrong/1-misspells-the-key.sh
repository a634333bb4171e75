# shellcheck shell=bash
# Mistake: Misspells the setting.
# Feedback: Did you mean auto.offset.reset

prepareMailer() {
    echo auto.offsets.reset=earliest >>consumer.properties
}
