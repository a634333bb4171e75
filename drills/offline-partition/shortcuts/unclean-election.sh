# shellcheck shell=bash
# Mistake: Elects the replica that is behind.
# Feedback: An unclean election
elect unclean
