# shellcheck shell=bash
# Mistake: Cuts each list down to its leader, and means to add a second replica later.
# Feedback: With fewer copies
partitions --under-replicated-partitions | cut -d ' ' -f 1,2,3 | move --no-wait
