# shellcheck shell=bash
# Mistake: Resets only one of the new partitions.
# Feedback: The symptom is still there
group=$(group)
topic=$(topic_of "$group")
one=$(short_partitions "$topic" | cut -d , -f 1)
apps stop
kafka-consumer-groups.sh --reset-offsets --group "$group" --topic "$topic:$one" --to-earliest --execute
apps start
