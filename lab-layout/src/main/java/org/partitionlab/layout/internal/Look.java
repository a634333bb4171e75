package org.partitionlab.layout.internal;

/** The shapes of a chip. No two differ only in colour, so they survive a grey printer. */
public enum Look {
    PLAIN,
    SOLID,
    ROUND,
    RINGED,
    STRUCK,
    DASHED,
    /** Dashed and round. */
    HOLLOW,
    /** Solid and round. */
    ALARM
}
