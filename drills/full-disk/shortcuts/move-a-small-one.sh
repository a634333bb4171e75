# shellcheck shell=bash
# Mistake: Moves a replica that holds almost nothing.
# Feedback: did not need to change
full=$(by_bytes | tail -n 1)
longest_on "$full" | tail -n 1 | away_from "$full" | move
