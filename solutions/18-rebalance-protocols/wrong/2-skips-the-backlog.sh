# shellcheck shell=bash
# Mistake: Deletes all settings, and with them earliest.
# Feedback: skipped

endEvictions() {
    : >consumer.properties
}
