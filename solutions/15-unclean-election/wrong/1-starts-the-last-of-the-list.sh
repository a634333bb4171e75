# shellcheck shell=bash
# Mistake: Takes the last broker of the list for the one that was in sync last.
# Feedback: is still offline

restoreOrders() {
    broker start "$(kafka-topics.sh --describe --topic orders | sed -n 's/.*Replicas: [0-9]*,\([0-9]*\).*/\1/p')"
}
