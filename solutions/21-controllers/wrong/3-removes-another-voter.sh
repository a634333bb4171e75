# shellcheck shell=bash
# Mistake: Removes a voter that is working.
# Feedback: from the voters
# Varies: the active controller

replaceVoter() {
    read -r id disk < <(kafka-metadata-quorum.sh describe --replication | awk '$NF == "Leader" { print $1, $2 }')
    kafka-metadata-quorum.sh remove-controller --controller-id "$id" --controller-directory-id="$disk"
}
