# shellcheck shell=bash
# Mistake: Lowers min.insync.replicas against the slow writes.
# Feedback: fewer replicas have
kafka-topics.sh --list | xargs -n 1 kafka-configs.sh --alter --add-config min.insync.replicas=1 --topic
