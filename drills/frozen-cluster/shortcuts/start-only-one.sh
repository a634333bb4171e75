# shellcheck shell=bash
# Mistake: Starts one controller, which is just a majority.
# Feedback: one more failure
controller start "$(stopped_controllers | head -n 1)"
