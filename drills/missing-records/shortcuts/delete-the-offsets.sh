# shellcheck shell=bash
# Mistake: Deletes the offsets in the new partitions, so that the group starts at their end once more.
# Feedback: The symptom is still there
group=$(group)
topic=$(topic_of "$group")
apps stop
kafka-consumer-groups.sh --delete-offsets --group "$group" --topic "$topic:$(short_partitions "$topic")"
apps start
