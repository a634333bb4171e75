# shellcheck shell=bash
for broker in $(missing); do broker start "$broker"; done
kafka-reassign-partitions.sh --execute --additional --reassignment-json-file plan.json --throttle 50000000
settle
kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json
