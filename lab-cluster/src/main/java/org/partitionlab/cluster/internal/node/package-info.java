/** What running one Kafka node in this JVM takes, whichever cluster it belongs to. */
@NullMarked
package org.partitionlab.cluster.internal.node;

import org.jspecify.annotations.NullMarked;
