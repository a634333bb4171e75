# shellcheck shell=bash
# Mistake: Drops the extra replicas, and overlooks the throttle.
# Feedback: a throttle is left on
partitions --under-replicated-partitions | cut -d ' ' -f 1,2,5 | move --no-wait
