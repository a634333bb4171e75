# shellcheck shell=bash
# Mistake: Restarts two controllers together.
# Feedback: no majority

restartEveryNode() {
    controller stop 1000
    controller stop 1001
    controller start 1000
    controller start 1001
}
