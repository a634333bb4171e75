# shellcheck shell=bash
# Mistake: Cancels the move, and calls that a repair.
# Feedback: the plan is not done
# A move to a broker that has just started would finish before it could be cancelled.
kafka-reassign-partitions.sh --cancel --preserve-throttles --reassignment-json-file plan.json
