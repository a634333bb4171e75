package org.partitionlab.planner.internal.solve;

import java.util.List;

/**
 * Where the replicas go.
 *
 * @param replicas a list for each partition, in the order in which the partitions were given
 * @param proven whether it is known to be optimal
 */
public record Placement(List<List<Integer>> replicas, boolean proven) {}
