# shellcheck shell=bash
# Mistake: Moves the two largest replicas, where one is enough.
# Feedback: 6 MB would have been enough
full=$(by_bytes | tail -n 1)
longest_on "$full" | sed -n 1p | away_from "$full" | move
longest_on "$full" | sed -n 1p | away_from "$full" | move
