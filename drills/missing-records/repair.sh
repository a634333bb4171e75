# shellcheck shell=bash
group=$(group)
topic=$(topic_of "$group")
added=$(short_partitions "$topic")
apps stop
kafka-consumer-groups.sh --reset-offsets --group "$group" --topic "$topic:$added" --to-earliest --execute
apps start
