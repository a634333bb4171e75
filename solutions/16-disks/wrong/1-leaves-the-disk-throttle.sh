# shellcheck shell=bash
# Mistake: Moves under a throttle, and never verifies.
# Feedback: A throttle is left behind on broker 2

emptyDisk() {
    entries=$(kafka-topics.sh --describe --topic photos |
        sed -n 's/.*Partition: \([0-9]*\).*Replicas: \([0-9,]*\).*/\1 \2/p' |
        while read -r p replicas; do
            if [ "$replicas" = 1,2 ]; then disks="\"any\",\"$2\""; else disks="\"$2\",\"any\""; fi
            echo "{\"topic\":\"photos\",\"partition\":$p,\"replicas\":[$replicas],\"log_dirs\":[$disks]}"
        done | paste -s -d , -)
    echo "{\"version\":1,\"partitions\":[$entries]}" >plan.json
    kafka-reassign-partitions.sh --reassignment-json-file plan.json --execute \
        --replica-alter-log-dirs-throttle 50000000
    settle
}
