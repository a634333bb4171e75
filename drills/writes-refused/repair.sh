# shellcheck shell=bash
for broker in $(missing); do broker start "$broker"; done
topic=$(kafka-topics.sh --describe | awk '/throttled/ { print $2 }')
if [ -n "$topic" ]; then
    kafka-configs.sh --alter --topic "$topic" \
        --delete-config leader.replication.throttled.replicas,follower.replication.throttled.replicas
    for broker in $(running); do
        kafka-configs.sh --alter --broker "$broker" \
            --delete-config leader.replication.throttled.rate,follower.replication.throttled.rate
    done
fi
settle
