# shellcheck shell=bash
# Mistake: Makes the batch smaller, though one record alone takes too long.
# Feedback: was evicted

endEvictions() {
    echo max.poll.records=1 >>consumer.properties
}
