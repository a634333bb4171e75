# shellcheck shell=bash
# Mistake: Lowers min.insync.replicas against the time-outs.
# Feedback: fewer replicas have
kafka-topics.sh --list | xargs -n 1 kafka-configs.sh --alter --add-config min.insync.replicas=1 --topic
