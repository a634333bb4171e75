package org.partitionlab.planner.internal.model;

import org.apache.kafka.common.TopicPartition;

/**
 * An entry of a plan's {@code log_dirs} other than {@code "any"}.
 *
 * @param partition whose replica it is
 * @param broker the broker that is to hold the replica
 * @param path the log directory, as it was written
 */
public record NamedLogDir(TopicPartition partition, int broker, String path) {}
