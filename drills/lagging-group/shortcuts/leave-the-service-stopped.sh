# shellcheck shell=bash
# Mistake: Stops the applications for the change, and never starts them again.
# Feedback: they are still stopped
topic=$(topic_of "$(group)")
apps stop
kafka-topics.sh --alter --topic "$topic" --partitions 8
