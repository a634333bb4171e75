# shellcheck shell=bash
# Mistake: Turns up the fetchers to speed the move up, and leaves that on.
# Feedback: A temporary setting is left behind
for broker in $(missing); do broker start "$broker"; done
for broker in $(running); do kafka-configs.sh --alter --broker "$broker" --add-config num.replica.fetchers=2; done
kafka-reassign-partitions.sh --execute --additional --reassignment-json-file plan.json --throttle 10000000
settle
kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json
