/** A real multi-broker Apache Kafka cluster inside the JVM. Start at {@link org.partitionlab.cluster.LabCluster}. */
@NullMarked
package org.partitionlab.cluster;

import org.jspecify.annotations.NullMarked;
