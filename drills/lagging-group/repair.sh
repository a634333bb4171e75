# shellcheck shell=bash
group=$(kafka-consumer-groups.sh --list)
topic=$(kafka-consumer-groups.sh --describe --group "$group" | awk -v group="$group" '$1 == group { print $2; exit }')
consumers=$(kafka-consumer-groups.sh --describe --group "$group" --members | grep -c "^$group ")
kafka-topics.sh --alter --topic "$topic" --partitions "$consumers"
