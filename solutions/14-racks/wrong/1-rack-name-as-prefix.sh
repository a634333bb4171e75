# shellcheck shell=bash
# Mistake: Searches for the rack's name, which also finds a longer one.
# Feedback: With the rack zone-1 down

lostWithRack() {
    ids=" $(kafka-broker-api-versions.sh | grep "rack: $1" | sed 's/.*id: \([0-9]*\).*/\1/' | tr '\n' ' ')"
    kafka-topics.sh --describe --topic payments |
        sed -n 's/.*Partition: \([0-9]*\).*Replicas: \([0-9]*\),\([0-9]*\).*/\1 \2 \3/p' |
        while read -r p x y; do
            if [[ $ids == *" $x "* && $ids == *" $y "* ]]; then echo "payments-$p"; fi
        done
}
