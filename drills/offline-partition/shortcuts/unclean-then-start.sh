# shellcheck shell=bash
# Mistake: Elects the replica that is behind, and then starts the broker.
# Feedback: The records that it lacked are lost
elect unclean
for broker in $(missing); do broker start "$broker"; done
settle
