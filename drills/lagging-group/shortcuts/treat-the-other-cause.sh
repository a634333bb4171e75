# shellcheck shell=bash
# Mistake: Adds partitions for a hot key, or spreads the keys over too few partitions.
# Feedback: The symptom is still there
group=$(group)
topic=$(topic_of "$group")
if [ "$(partitions --topic "$topic" | grep -c .)" -lt "$(members_of "$group")" ]; then
    echo partitioner.ignore.keys=true >>producer.properties
else
    kafka-topics.sh --alter --topic "$topic" --partitions 12
fi
apps stop
apps start
