# shellcheck shell=bash
# Mistake: Adds the controller while its old disk is still a voter.
# Feedback: is no voter

replaceVoter() {
    kafka-metadata-quorum.sh --command-config controller.properties add-controller
}
