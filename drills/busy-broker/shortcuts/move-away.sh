# shellcheck shell=bash
# Mistake: Moves replicas away from the busy broker.
# Feedback: where none is needed
partitions | awk '{
    split($4, r, ","); free = 10 - r[1] - r[2] - r[3]; list = free
    for (i = 1; i <= 3; i++) if (r[i] != $3) list = list "," r[i]
    if (NR % 4) print $1, $2, list
}' | move
elect preferred
