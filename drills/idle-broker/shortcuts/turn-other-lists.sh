# shellcheck shell=bash
# Mistake: Also turns round a list that the new broker is not in, in favour of the broker that leads most.
# Feedback: makes nothing more even
new=$(idle)
for topic in $(kafka-topics.sh --list); do
    partitions --topic "$topic" | share_with "$new"
done | move
elect preferred
partitions --exclude-internal | awk -v new="$new" '
    { all[$3]++; own[$1, $3]++; line[NR] = $0 }
    END {
        for (p = 1; p <= NR; p++) {
            split(line[p], f, " "); split(f[4], r, ",")
            if (r[1] != new && r[2] != new && all[r[2]] >= all[r[1]] && own[f[1], r[2]] >= own[f[1], r[1]]) {
                print f[1], f[2], r[2] "," r[1]
                exit
            }
        }
    }' | move
