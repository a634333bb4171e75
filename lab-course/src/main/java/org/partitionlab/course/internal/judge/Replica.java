package org.partitionlab.course.internal.judge;

import org.apache.kafka.common.TopicPartition;

/** One broker's copy of a partition. */
public record Replica(TopicPartition partition, int broker) {}
