# shellcheck shell=bash
# Mistake: Adds the protocol, and keeps the settings that belong to the old one.
# Feedback: cannot be set

changeProtocol() {
    echo group.protocol=consumer >>consumer.properties
}
