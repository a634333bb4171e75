# shellcheck shell=bash
full=$(by_bytes | tail -n 1)
longest_on "$full" | sed -n 1p | away_from "$full" | move
