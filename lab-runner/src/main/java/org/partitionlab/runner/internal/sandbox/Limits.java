package org.partitionlab.runner.internal.sandbox;

/**
 * What one sandbox may use. The lab's own JVM and cluster count too, and take about a quarter of the memory.
 *
 * @param memory in bytes, of all its processes and its scratch folder together
 * @param disk in bytes, of its scratch folder
 * @param processes at one time
 * @param output in bytes, for one task
 */
public record Limits(long memory, long disk, int processes, long output) {
    public static final Limits USUAL = new Limits(3_000_000_000L, 1_000_000_000L, 200, 32_000_000L);

    /** For the kernel, which counts threads too. It only has to hold a fork bomb until the next look. */
    static final int MOST_THREADS = 4096;
}
