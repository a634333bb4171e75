# shellcheck shell=bash
group=$(group)
topic=$(topic_of "$group")
consumers=$(members_of "$group")
had=$(partitions --topic "$topic" | grep -c .)
apps stop
if [ "$had" -lt "$consumers" ]; then
    # With no offset in a new partition, a consumer on the default auto.offset.reset=latest would skip its first records.
    added=$(seq "$had" $((consumers - 1)) | paste -s -d , -)
    kafka-topics.sh --alter --topic "$topic" --partitions "$consumers"
    kafka-consumer-groups.sh --reset-offsets --group "$group" --topic "$topic:$added" --to-earliest --execute
else
    echo partitioner.ignore.keys=true >>producer.properties
fi
apps start
