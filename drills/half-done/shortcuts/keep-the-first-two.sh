# shellcheck shell=bash
# Mistake: Keeps the first two replicas of each list.
# Feedback: You gave up a replica that was in sync
partitions --under-replicated-partitions | cut -d ' ' -f 1,2,4 | cut -d , -f 1,2 | move --no-wait
