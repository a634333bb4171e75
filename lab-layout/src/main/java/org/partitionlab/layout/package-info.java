/** Where a Kafka cluster keeps its replicas, and how that changed. */
@NullMarked
package org.partitionlab.layout;

import org.jspecify.annotations.NullMarked;
