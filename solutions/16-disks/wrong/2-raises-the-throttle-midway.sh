# shellcheck shell=bash
# Mistake: Starts too slowly, and then goes far above the limit.
# Feedback: under a throttle of 500000000

moveVideo() {
    entry="{\"topic\":\"video\",\"partition\":0,\"replicas\":[2],\"log_dirs\":[\"$1\"]}"
    echo "{\"version\":1,\"partitions\":[$entry]}" >video.json
    kafka-reassign-partitions.sh --reassignment-json-file video.json --execute --replica-alter-log-dirs-throttle 5000
    disks
    kafka-reassign-partitions.sh --reassignment-json-file video.json --execute --additional \
        --replica-alter-log-dirs-throttle 500000000
    settle
    kafka-reassign-partitions.sh --reassignment-json-file video.json --verify
}
