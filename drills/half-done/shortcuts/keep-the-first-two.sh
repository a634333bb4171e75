# shellcheck shell=bash
# Mistake: Keeps the first two replicas of each list.
# Feedback: Kafka makes that move wait
partitions --under-replicated-partitions | cut -d ' ' -f 1,2,4 | cut -d , -f 1,2 | move --no-wait
