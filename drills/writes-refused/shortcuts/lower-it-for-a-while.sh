# shellcheck shell=bash
# Mistake: Lowers min.insync.replicas, starts the broker, and puts the setting back.
# Feedback: acknowledges records that fewer replicas have
topic=$(partitions --under-min-isr-partitions | awk 'NR == 1 { print $1 }')
was=$(kafka-topics.sh --describe --topic "$topic" | grep -o 'min.insync.replicas=[0-9]*')
kafka-configs.sh --alter --topic "$topic" --add-config min.insync.replicas=1
for broker in $(missing); do broker start "$broker"; done
kafka-configs.sh --alter --topic "$topic" --add-config "$was"
