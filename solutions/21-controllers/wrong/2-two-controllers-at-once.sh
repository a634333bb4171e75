# shellcheck shell=bash
# Mistake: Restarts two controllers together.
# Feedback: no majority

restartAll() {
    controller stop 1000
    controller stop 1001
    controller start 1000
    controller start 1001
}
