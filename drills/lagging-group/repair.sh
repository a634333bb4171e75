# shellcheck shell=bash
group=$(kafka-consumer-groups.sh --list)
topic=$(kafka-consumer-groups.sh --describe --group "$group" | awk -v group="$group" '$1 == group { print $2; exit }')
consumers=$(kafka-consumer-groups.sh --describe --group "$group" --members | grep -c "^$group ")
had=$(partitions --topic "$topic" | grep -c .)
added=$(seq "$had" $((consumers - 1)) | paste -s -d , -)
# With no offset in a new partition, a consumer on the default auto.offset.reset=latest would skip its first records.
apps stop
kafka-topics.sh --alter --topic "$topic" --partitions "$consumers"
kafka-consumer-groups.sh --reset-offsets --group "$group" --topic "$topic:$added" --to-earliest --execute
apps start
