# shellcheck shell=bash
# Route: Also names the broker's assignor.

changeProtocol() {
    printf '%s\n' auto.offset.reset=earliest group.protocol=CONSUMER group.remote.assignor=range >consumer.properties
}
