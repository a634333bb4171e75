# shellcheck shell=bash
# Each line names a leader and a follower that it has dropped. A busy machine may add a stray pair.
: >pairs
until [ "$(grep -c . pairs)" -ge 8 ]; do
    partitions --under-replicated-partitions | awk '{
        n = split($4, r, ",")
        for (i = 1; i <= n; i++) if (!index("," $5 ",", "," r[i] ",")) print ($3 < r[i] ? $3 " " r[i] : r[i] " " $3)
    }' >>pairs
done
read -r _ one other < <(sort pairs | uniq -c | sort -rn)
net heal "$one" "$other"
