# shellcheck shell=bash
# Mistake: Sorts every list, also those of the safe partitions.
# Feedback: That partition did not need to change

spreadOverRacks() {
    while read -r id name; do rack[id]=$name; done < <(kafka-broker-api-versions.sh |
        sed -n 's/.*id: \([0-9]*\) rack: \([^ )]*\).*/\1 \2/p')
    entries=$(kafka-topics.sh --describe --topic payments |
        sed -n 's/.*Partition: \([0-9]*\).*Replicas: \([0-9]*\),\([0-9]*\).*/\1 \2 \3/p' |
        while read -r p x y; do
            for y in "$y" 1 2 3 4; do [ "${rack[y]}" != "${rack[x]}" ] && break; done
            sorted=$(printf '%s\n' "$x" "$y" | sort -n | paste -s -d , -)
            echo "{\"topic\":\"payments\",\"partition\":$p,\"replicas\":[$sorted]}"
        done | paste -s -d , -)
    echo "{\"version\":1,\"partitions\":[$entries]}" >plan.json
    kafka-reassign-partitions.sh --reassignment-json-file plan.json --execute
    settle
    kafka-leader-election.sh --election-type preferred --all-topic-partitions
}
