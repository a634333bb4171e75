package org.partitionlab.course;

import org.jspecify.annotations.Nullable;

/**
 * A record in a topic. (Java keeps the name {@code Record} for itself.)
 *
 * @param partition the partition that holds it
 * @param offset its position in that partition
 * @param key its key, or null if it has none
 * @param value its value
 */
public record Message(
        int partition,
        long offset,
        @Nullable String key,
        @Nullable String value) {}
