# shellcheck shell=bash
idle=$(running | grep -vxF "$(partitions | cut -d ' ' -f 3)")

# Gives the idle broker a quarter of the replicas and of the leaders among the partitions of its input.
share() {
    awk -v idle="$idle" '
        { name[NR] = $1 " " $2; list[NR] = $4; n = split($4, r, ","); total += n; for (i = 1; i <= n; i++) held[r[i]]++ }
        END {
            for (p = 1; p <= NR; p++) {
                n = split(list[p], r, ","); at = 0
                for (i = 1; i <= n; i++) if (r[i] == idle) at = i
                if (!at && held[idle] < total / 4) {
                    at = 1
                    for (i = 2; i <= n; i++) if (held[r[i]] > held[r[at]]) at = i
                    held[r[at]]--; held[idle]++; r[at] = idle
                }
                if (at && leads++ < NR / 4) { r[at] = r[1]; r[1] = idle }
                out = r[1]
                for (i = 2; i <= n; i++) out = out "," r[i]
                if (out != list[p]) print name[p], out
            }
        }'
}

for topic in $(kafka-topics.sh --list); do
    partitions --topic "$topic" | share
done | move
elect preferred
