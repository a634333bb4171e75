# shellcheck shell=bash
# Mistake: Gives all instances the same name.
# Feedback: FencedInstanceIdException
# Varies: the instance that is fenced

restartQuietly() {
    echo group.instance.id=indexer >>consumer.properties
}
