package org.partitionlab.cluster.internal.bridge;

/** One record of the metadata log, in Kafka's own JSON. */
public record MetadataJson(short type, short version, String json) {}
