# shellcheck shell=bash
# Mistake: Resets the group to the end to clear its lag.
# Feedback: It would skip records
group=$(group)
topic=$(topic_of "$group")
apps stop
kafka-consumer-groups.sh --reset-offsets --group "$group" --topic "$topic" --to-latest --execute
apps start
