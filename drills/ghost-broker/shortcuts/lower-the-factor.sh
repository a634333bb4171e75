# shellcheck shell=bash
# Mistake: Takes the missing broker out of the lists.
# Feedback: lowered the replication factor
partitions --under-replicated-partitions | cut -d ' ' -f 1,2,5 | move
