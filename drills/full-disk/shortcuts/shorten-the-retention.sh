# shellcheck shell=bash
# Mistake: Has Kafka delete the oldest records.
# Feedback: deletes records
full=$(by_bytes | tail -n 1)
topic=$(longest_on "$full" | sed -n 1p | cut -d ' ' -f 1)
kafka-configs.sh --alter --topic "$topic" --add-config retention.bytes=2000000
