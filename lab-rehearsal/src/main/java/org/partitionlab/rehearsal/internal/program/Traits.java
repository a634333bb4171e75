package org.partitionlab.rehearsal.internal.program;

import org.jspecify.annotations.Nullable;

/**
 * What the wire and the log have shown of how a program works.
 *
 * @param acks the weakest in its Produce requests, with -1 for all; null if none was seen
 * @param idempotent whether its records have a producer id
 * @param commits whether it has a group that commits
 * @param holdsOutputBack whether it left records unprinted when it was given no more
 * @param spreadsKeys whether it writes one key to several partitions
 * @param exited whether it ended by itself in this stage
 */
record Traits(
        @Nullable Integer acks,
        boolean idempotent,
        boolean commits,
        boolean holdsOutputBack,
        boolean spreadsKeys,
        boolean exited) {

    boolean weakAcks() {
        return acks != null && acks >= 0;
    }
}
