# shellcheck shell=bash
# What the repairs and the shortcuts are written with. It goes in front of each.

# A line for each partition: topic, number, leader, replicas, ISR.
# shellcheck disable=SC2120 # The scripts give it options.
partitions() {
    kafka-topics.sh --describe "$@" | awk -F '\t' '$3 ~ /^Partition:/ {
        for (i = 2; i <= 6; i++) sub(/^[^:]*: */, "", $i)
        print $2, $3, $4, $5, $6
    }'
}

running() {
    kafka-broker-api-versions.sh | sed -n 's/.*(id: \([0-9]*\) .*/\1/p' | sort -n
}

# The brokers that have replicas, and are not running.
missing() {
    partitions | cut -d ' ' -f 4 | tr , '\n' | sort -u | grep -vxF "$(running)"
}

# Carries out the lines "topic partition replicas" of its input, and cleans up.
move() {
    awk 'BEGIN { printf "{\"version\":1,\"partitions\":[" }
        { printf "%s{\"topic\":\"%s\",\"partition\":%s,\"replicas\":[%s]}", (NR > 1 ? "," : ""), $1, $2, $3 }
        END { print "]}" }' >move.json
    kafka-reassign-partitions.sh --execute --reassignment-json-file move.json
    if [ "${1:-}" != --no-wait ]; then
        settle
        kafka-reassign-partitions.sh --verify --reassignment-json-file move.json
    fi
}

elect() {
    kafka-leader-election.sh --election-type "$1" --all-topic-partitions
}

# The running brokers that lead nothing.
idle() {
    running | grep -vxF "$(partitions | cut -d ' ' -f 3)"
}

# Gives broker $1 a quarter of the replicas and of the leaders among the partitions of its input.
share_with() {
    awk -v idle="$1" '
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

# The one group, and the topic that it reads.
group() {
    kafka-consumer-groups.sh --list
}

topic_of() {
    kafka-consumer-groups.sh --describe --group "$1" | awk -v group="$1" '$1 == group { print $2; exit }'
}

members_of() {
    kafka-consumer-groups.sh --describe --group "$1" --members | grep -c "^$1 "
}

# The partitions of topic $1 that are far shorter than the longest, with commas between them.
short_partitions() {
    kafka-get-offsets.sh --topic "$1" | awk -F : '
        { end[$2] = $3; if ($3 > most) most = $3 }
        END { for (p in end) if (end[p] < most - 150) print p }' | paste -s -d , -
}

stopped_controllers() {
    controller | grep -o '[0-9]* (down)' | cut -d ' ' -f 1
}

# The brokers, from the one that holds the least to the one that holds the most.
by_bytes() {
    disks | sort -n -k 4 | awk '{ print $2 }'
}

# As partitions does, for those on broker $1, from the longest to the shortest.
longest_on() {
    kafka-log-dirs.sh --describe --broker-list "$1" | tr '{' '\n' |
        sed -n 's/"partition":"\(.*\)-\([0-9]*\)","size":\([0-9]*\).*/\3 \1 \2/p' | sort -rn |
        while read -r _ topic number; do partitions --topic "$topic" | awk -v number="$number" '$2 == number'; done
}

# Turns the partitions of its input into lines for move, with the emptiest other broker in place of broker $1.
away_from() {
    awk -v full="$1" -v order="$(by_bytes | paste -s -d , -)" '{
        split(order, by, ","); split($4, r, ",")
        for (i = 1; by[i] == r[1] || by[i] == r[2]; i++) {}
        print $1, $2, (r[1] == full ? by[i] "," r[2] : r[1] "," by[i])
    }'
}
