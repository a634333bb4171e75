# shellcheck shell=bash
# Mistake: Raises replica.lag.time.max.ms, which Kafka does not take while it runs.
# Feedback: The symptom is still there
kafka-configs.sh --alter --broker-defaults --add-config replica.lag.time.max.ms=60000
