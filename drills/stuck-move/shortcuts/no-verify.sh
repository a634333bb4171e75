# shellcheck shell=bash
# Mistake: Gets the move through, and forgets its throttle.
# Feedback: throttle is left
for broker in $(missing); do broker start "$broker"; done
kafka-reassign-partitions.sh --execute --additional --reassignment-json-file plan.json --throttle 50000000
settle
