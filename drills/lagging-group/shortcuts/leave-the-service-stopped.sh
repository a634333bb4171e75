# shellcheck shell=bash
# Mistake: Stops the applications for the change, and never starts them again.
# Feedback: they are still stopped
group=$(kafka-consumer-groups.sh --list)
topic=$(kafka-consumer-groups.sh --describe --group "$group" | awk -v group="$group" '$1 == group { print $2; exit }')
apps stop
kafka-topics.sh --alter --topic "$topic" --partitions 6
