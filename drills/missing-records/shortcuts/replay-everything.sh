# shellcheck shell=bash
# Mistake: Resets the group to the start of the whole topic.
# Feedback: older records a second time
group=$(group)
topic=$(topic_of "$group")
apps stop
kafka-consumer-groups.sh --reset-offsets --group "$group" --topic "$topic" --to-earliest --execute
apps start
