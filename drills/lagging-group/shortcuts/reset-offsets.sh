# shellcheck shell=bash
# Mistake: Adds partitions, and resets the group to the end to clear its lag.
# Feedback: It would skip records
group=$(kafka-consumer-groups.sh --list)
topic=$(kafka-consumer-groups.sh --describe --group "$group" | awk -v group="$group" '$1 == group { print $2; exit }')
consumers=$(kafka-consumer-groups.sh --describe --group "$group" --members | grep -c "^$group ")
kafka-topics.sh --alter --topic "$topic" --partitions "$consumers"
apps stop
kafka-consumer-groups.sh --reset-offsets --group "$group" --topic "$topic" --to-latest --execute
apps start
