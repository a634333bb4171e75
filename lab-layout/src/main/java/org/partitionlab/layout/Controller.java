package org.partitionlab.layout;

/**
 * One controller of a {@link Layout}.
 *
 * @param id its {@code node.id}
 * @param role what it does in the quorum
 */
public record Controller(int id, Role role) {

    /** What a controller does in the quorum. */
    public enum Role {
        /** It was elected, and reaches a majority. */
        ACTIVE,
        /** It votes, and could take over. */
        STANDBY,
        /** It runs on a new disk, which has no vote yet. */
        OBSERVER,
        /** It does not run. */
        DOWN
    }
}
