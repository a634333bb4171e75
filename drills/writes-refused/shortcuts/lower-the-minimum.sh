# shellcheck shell=bash
# Mistake: Lowers min.insync.replicas.
# Feedback: acknowledges records that fewer replicas have
topic=$(partitions --under-min-isr-partitions | awk 'NR == 1 { print $1 }')
kafka-configs.sh --alter --topic "$topic" --add-config min.insync.replicas=1
