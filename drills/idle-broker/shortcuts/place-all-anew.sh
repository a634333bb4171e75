# shellcheck shell=bash
# Mistake: Places every replica anew, as --generate does.
# Feedback: copies, where
partitions | awk '{
    n = split($4, old, ","); list = ""
    for (i = 1; i <= n; i++) list = list (i > 1 ? "," : "") (old[i] % 4 + 1)
    print $1, $2, list
}' | move
elect preferred
