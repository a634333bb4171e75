# shellcheck shell=bash
# Mistake: Elects the replica that is behind, and then starts the broker.
# Feedback: which Kafka had acknowledged
elect unclean
for broker in $(missing); do broker start "$broker"; done
settle
